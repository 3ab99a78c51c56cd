#include "core/pieces/words/piece_names.h"

#include "core/pieces/tray/noun.h"

#include <algorithm>

namespace dominoscope::pieces {

namespace {

Noun nounOf(std::int64_t number, const Tray& tray, int piece) {
    const Piece& own = tray.pieces[piece];
    Noun noun = nounOfShape(number, own, tray.grid);
    const auto isNamesake = [&](const Piece& other) {
        return other.size() == own.size() && other.cells != own.cells &&
               nounOfShape(number, other, tray.grid).one == noun.one;
    };
    if (std::none_of(tray.pieces.begin(), tray.pieces.end(), isNamesake)) return noun;
    const std::vector name{verbatim(own.name)};
    return {say("piece %1", name), say("pieces %1", name), sayOf(number, "%n piece %1", "%n pieces %1", name)};
}

/// `counted(number)` names that many.
template <class Counted>
Phrase limitsOf(const Piece& piece, Counted counted) {
    if (piece.least == piece.most) return say("exactly %1", {counted(piece.most)});
    if (piece.most == kAnyNumber) return say("at least %1", {counted(piece.least)});
    if (piece.least == 0) return say("at most %1", {counted(piece.most)});
    return say("%1 to %2", {piece.least, counted(piece.most)});
}

} // namespace

Phrase nameOf(const Tray& tray, int piece) {
    return nounOf(0, tray, piece).one;
}

Phrase pluralOf(const Tray& tray, int piece) {
    return nounOf(0, tray, piece).several;
}

Phrase numberOf(std::int64_t number, const Tray& tray, int piece) {
    return nounOf(number, tray, piece).numbered;
}

Phrase tellLimits(const Tray& tray) {
    // A piece that is listed twice has one name, so its limits are told as one.
    Tray listed = tray;
    listed.pieces.clear();
    for (const Piece& piece : tray.pieces) {
        const auto same = std::find_if(listed.pieces.begin(), listed.pieces.end(), [&](const Piece& other) {
            return other.cells == piece.cells && other.name == piece.name;
        });
        if (same == listed.pieces.end()) {
            listed.pieces.push_back(piece);
            continue;
        }
        same->least += std::min(piece.least, kAnyNumber - same->least);
        same->most += std::min(piece.most, kAnyNumber - same->most);
    }
    std::vector<Phrase> items;
    bool allAlike = true;
    for (int at = 0; at < listed.count(); ++at) {
        const Piece& piece = listed.pieces[at];
        allAlike = allAlike && piece.least == listed.pieces[0].least && piece.most == listed.pieces[0].most;
        if (piece.most > 0 && (piece.least > 0 || piece.most != kAnyNumber))
            items.push_back(limitsOf(piece, [&](int number) { return numberOf(number, listed, at); }));
    }
    if (items.empty()) return {};
    if (!allAlike || items.size() < 3) return say("The tray asks for %1.", {allOf(std::move(items))});
    return say("The tray asks for %1 of each of its %2 pieces.",
               {limitsOf(listed.pieces[0], [](int number) { return Phrase(number); }), listed.count()});
}

} // namespace dominoscope::pieces
