#include "app/paint/plain_math.h"

#include <QHash>
#include <QStringList>

#include <algorithm>

namespace dominoscope::app {

namespace {

const QHash<QString, QString>& mathSymbols() {
    static const QHash<QString, QString> kSymbols = [] {
        const QStringList words =
            QString(
                "alpha α beta β gamma γ delta δ epsilon ϵ varepsilon ε zeta ζ eta η theta θ iota ι kappa κ lambda λ "
                "mu μ nu ν xi ξ pi π rho ρ sigma σ tau τ upsilon υ phi ϕ varphi φ chi χ psi ψ omega ω Gamma Γ "
                "Delta Δ Theta Θ Lambda Λ Xi Ξ Pi Π Sigma Σ Phi Φ Psi Ψ Omega Ω le ≤ leq ≤ ge ≥ geq ≥ ne ≠ neq ≠ "
                "approx ≈ equiv ≡ sim ∼ times × cdot · pm ± infty ∞ in ∈ notin ∉ subset ⊂ subseteq ⊆ cup ∪ cap ∩ "
                "setminus ∖ emptyset ∅ to → rightarrow → leftarrow ← mapsto ↦ Rightarrow ⇒ sum ∑ prod ∏ partial ∂ "
                "ell ℓ dots … ldots … cdots ⋯ lfloor ⌊ rfloor ⌋ lceil ⌈ rceil ⌉ langle ⟨ rangle ⟩ mid | star ⋆ "
                "circ ∘ prime ′ log log max max min min det det bmod mod")
                .split(' ');
        QHash<QString, QString> symbols{{",", " "}, {";", " "}, {" ", " "}, {"quad", " "}};
        for (qsizetype at = 0; at < words.size(); at += 2)
            symbols[words[at]] = words[at + 1];
        for (const char* silent : {"!", "left", "right", "text", "mathrm", "mathbf", "mathit", "mathcal", "mathbb"})
            symbols[silent] = "";
        return symbols;
    }();
    return kSymbols;
}

QString bracketed(const QString& part) {
    return part.size() > 1 ? "(" + part + ")" : part;
}

/// The characters that can be raised or lowered, and what they then are.
std::pair<QString, QString> scriptsOf(QChar sign) {
    if (sign == '^') return {"0123456789+−=()abcdehijkmnoprstx′", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ᵃᵇᶜᵈᵉʰⁱʲᵏᵐⁿᵒᵖʳˢᵗˣ′"};
    return {"0123456789+−=()aehijklmnoprstx", "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜₓ"};
}

QString scripted(QChar sign, const QString& part) {
    const auto [plain, small] = scriptsOf(sign);
    QString moved;
    for (const QChar each : part) {
        if (each == ' ') continue;
        if (!plain.contains(each)) return sign + bracketed(part);
        moved += small[plain.indexOf(each)];
    }
    return moved;
}

} // namespace

QString takeMathAtom(QStringView& rest) {
    if (rest.isEmpty()) return {};
    const QChar first = rest.front();
    rest = rest.mid(1);
    const auto argument = [&] {
        rest = rest.trimmed();
        return takeMathAtom(rest);
    };
    if (first == '^' || first == '_') return scripted(first, argument());
    if (first == '{') {
        QString group;
        while (!rest.isEmpty() && rest.front() != '}')
            group += takeMathAtom(rest);
        rest = rest.mid(1);
        return group;
    }
    if (first != '\\') return first == '-' ? QString("−") : (first == '\'' ? QString("′") : QString(first));
    const auto letters =
        std::find_if(rest.begin(), rest.end(), [](QChar each) { return !each.isLetter(); }) - rest.begin();
    const QString name = rest.left(std::max<qsizetype>(letters, 1)).toString();
    rest = rest.mid(name.size());
    if (name == "sqrt") return "√" + bracketed(argument());
    if (name != "frac") return mathSymbols().value(name, letters == 0 ? name : "\\" + name + " ");
    const QString above = bracketed(argument());
    return above + "/" + bracketed(argument());
}

QString plainMath(const QString& tex) {
    QString text;
    for (QStringView rest = tex; !rest.isEmpty();)
        text += takeMathAtom(rest);
    return text.simplified();
}

QString texOfSign(const QString& sign) {
    if (sign == "′") return "'";
    for (const QChar script : {'^', '_'}) {
        const auto [plain, small] = scriptsOf(script);
        if (small.contains(sign)) return script + plain.mid(small.indexOf(sign), 1).replace("−", "-");
    }
    // Of two names the first, since the order of a hash changes from run to run.
    const QStringList names = mathSymbols().keys(sign);
    return names.isEmpty() ? QString() : "\\" + *std::min_element(names.begin(), names.end());
}

} // namespace dominoscope::app
