#include "app/ui/window/modulus_dialog.h"

#include "app/ui/widgets/form_dialog.h"
#include "core/counting/modular_count.h"
#include "core/document/source.h"
#include "core/document/tray_edits.h"
#include "core/pieces/count.h"

#include <QApplication>
#include <QClipboard>
#include <QPushButton>

namespace dominoscope::app {

namespace {

void countModulo(const Workbench& bench, JobRunner& counting, std::uint64_t modulus) {
    counting.start(
        tr("Counting"),
        [document = bench.document.document(), modulus](const Job& job) -> Result<std::uint64_t> {
            if (!hasTray(document.subject))
                return boardOf(document.subject).and_then([&](const Board& board) {
                    return countTilingsModulo(board, modulus, job);
                });
            const pieces::Remainder left = restOf(document.subject);
            return pieces::countTilings(left.board, left.tray, {}, budgetOf(document.view.settings), job)
                .map([&](const std::string& count) { return remainderOf(count, modulus); });
        },
        [bench, modulus, counted = bench.document.subject()](const Result<std::uint64_t>& remainder) {
            if (bench.document.subject() != counted) return;
            if (!remainder) return bench.banner.complain(sentence(remainder.error().why()));
            const QString digits = QString::number(*remainder);
            bench.banner.tell(tr("The number of tilings modulo %1 is %2.").arg(modulus).arg(digits),
                              {{tr("Copy"), [digits] { QApplication::clipboard()->setText(digits); }}});
        });
}

} // namespace

void showModulusDialog(const Workbench& bench, JobRunner& counting) {
    auto* dialog = new FormDialog(&bench.window, tr("Count modulo a number"), tr("Count"));
    QLineEdit* field = dialog->addText("modulus", tr("Modulus"), tr("A whole number from 1 to 2⁶³"), "998244353");
    const auto modulus = [field] { return field->text().toULongLong(); };
    QObject::connect(field, &QLineEdit::textChanged, dialog, [dialog, modulus] {
        for (QAbstractButton* button : dialog->buttons().buttons()) {
            if (dialog->buttons().buttonRole(button) == QDialogButtonBox::AcceptRole)
                button->setEnabled(modulus() >= 1 && modulus() <= kMaxModulus);
        }
    });
    QObject::connect(dialog, &QDialog::accepted, &bench.window,
                     [bench, &counting, modulus] { countModulo(bench, counting, modulus()); });
    dialog->open();
}

} // namespace dominoscope::app
