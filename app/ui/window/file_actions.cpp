#include "app/ui/window/file_actions.h"

#include "app/input/piece_files.h"
#include "app/input/reading.h"
#include "app/output/files/writing.h"
#include "app/scenes/catalog.h"
#include "core/board/grid_text.h"
#include "core/document/constructions.h"
#include "core/document/tray_edits.h"
#include "core/formats/label_text.h"
#include "core/formats/reading_note.h"

#include <QApplication>
#include <QClipboard>
#include <QFileInfo>
#include <QPointer>
#include <QSettings>

namespace dominoscope::app {

using namespace std::chrono_literals;

namespace {

Origin originOf(const Import& imported) {
    if (imported.isBuiltIn()) return {.key = imported.path};
    const bool saved = imported.lesson || imported.source->saved;
    Origin origin{saved ? Origin::Kind::Saved : Origin::Kind::Read, QFileInfo(imported.path).fileName(), imported.path};
    if (imported.path.isEmpty())
        origin = {saved ? Origin::Kind::Made : Origin::Kind::Pasted,
                  {},
                  saved || imported.text.empty()
                      ? QString()
                      : QString::number(std::hash<std::string_view>()(imported.text.view()))};
    if (saved && imported.path.endsWith(imported.lesson ? ".dominolesson" : ".dominoscope")) {
        origin.path = imported.path;
        origin.stamp = imported.stamp;
    }
    if (!saved && imported.inputOf != nullptr && imported.inputOf->name() == imported.source->document.subject.kind())
        origin.input = {imported.path.isEmpty() ? imported.name : origin.name, imported.path};
    return origin;
}

std::string copiedTextOf(const Subject& subject, std::string rows) {
    return withGridLine(subject.board().grid(), std::move(rows));
}

/// How new pieces would move on the subject's board; nothing if it has none.
std::optional<pieces::Tray> emptyTrayOf(const Subject& subject) {
    return subject.drawing() == nullptr ? std::nullopt : std::optional(trayOf(subject).with({}));
}

} // namespace

FileActions::FileActions(const Workbench& bench, AnswerSession& answers) : bench_(bench), answers_(answers) {
    bench_.jobs.watch(&reading_);
}

void FileActions::addFileEntries(QMenu* menu) {
    bench_.add(menu,
               {"open",
                tr("&Open…"),
                {QKeySequence::Open},
                tr("Open a board, a judge input, an answer, a document, a figure or a lesson")},
               [this] {
                   if (const QString path = askToOpen(&bench_.window, tr("Open")); !path.isEmpty()) open(path);
               });
    QAction* openPieces = bench_.add(
        menu, {"open-pieces", tr("Open pieces…"), {}, tr("Fill the tray from drawings, a tiling or lists of cells")},
        [this] {
            if (const QString path = askToOpen(&bench_.window, tr("Open pieces")); !path.isEmpty())
                bringPieces({fileImporter(path)});
        });
    connect(&bench_.document, &ActiveDocument::workChanged, openPieces,
            [this, openPieces] { openPieces->setEnabled(bench_.document.subject().drawing() != nullptr); });
    QMenu* recent = menu->addMenu(tr("Open &recent"));
    connect(recent, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : QSettings().value("recent").toStringList())
            recent->addAction(QString(path).replace('&', "&&"), this, [this, path] { open(path); });
        if (recent->isEmpty()) recent->addAction(tr("No recent files"))->setEnabled(false);
    });
}

void FileActions::addClipboardEntries(QMenu* menu) {
    bench_.add(menu,
               {"copy-text",
                tr("&Copy as text"),
                {QKeySequence::Copy},
                tr("Copy the board as rows of text, or the castle as a judge takes it")},
               [this] {
                   const Subject& subject = bench_.document.subject();
                   if (const std::optional<std::string> output = judgeOutputOf(bench_.document.document())) {
                       QApplication::clipboard()->setText(toQString(*output));
                       return bench_.say(tr("Copied as judge output"));
                   }
                   QApplication::clipboard()->setText(
                       subject.is<JudgedAnswer>() ? toQString(subject.as<JudgedAnswer>()->text.view())
                                                  : toQString(copiedTextOf(subject, typedTextOf(subject.board()))));
                   bench_.say(tr("Copied as text"));
               });
    QAction* copyLetters = bench_.add(
        menu,
        {"copy-letters", tr("Copy as &letters"), {}, tr("Copy the board with a letter for each piece that lies on it")},
        [this] {
            const Subject& subject = bench_.document.subject();
            QApplication::clipboard()->setText(
                toQString(copiedTextOf(subject, labelTextOf(subject.board(), piecesOn(subject)))));
            bench_.say(tr("Copied as letters"));
        });
    connect(&bench_.document, &ActiveDocument::workChanged, copyLetters,
            [this, copyLetters] { copyLetters->setEnabled(bench_.document.subject().board().area() > 0); });
    bench_.add(menu, {"paste", tr("&Paste"), {QKeySequence::Paste}, tr("Paste a board, a judge input or an answer")},
               [this] { bring(importersOf(QApplication::clipboard()->mimeData())); });
    QAction* pastePieces = bench_.add(
        menu,
        {"paste-pieces", tr("Paste as pieces"), {}, tr("Fill the tray from drawings, a tiling or lists of cells")},
        [this] { bringPieces(importersOf(QApplication::clipboard()->mimeData())); });
    connect(&bench_.document, &ActiveDocument::workChanged, pastePieces,
            [this, pastePieces] { pastePieces->setEnabled(bench_.document.subject().drawing() != nullptr); });
}

void FileActions::bringPieces(const std::vector<Importer>& importers) {
    const std::optional<pieces::Tray> like = emptyTrayOf(bench_.document.subject());
    if (importers.empty() || !like) return bench_.banner.complain(tr("There is no text, picture or file to take."));
    reading_.start(
        tr("Reading"),
        [importer = importers.front(), like = *like](const Job&) -> Result<pieces::TrayReading> {
            const Import imported = importer({});
            return piecesOf(imported, like).map_error([&](const Error& error) {
                return refuse(verbatim(messageOf(error, imported.name).toStdString())).value();
            });
        },
        [this](const Result<pieces::TrayReading>& reading) {
            reading ? usePieces(*reading) : bench_.banner.complain(toQString(reading.error().cause));
        });
    reading_.finishWithin(20ms);
}

void FileActions::usePieces(const pieces::TrayReading& reading) {
    bench_.document.editor().change(
        [tray = reading.tray](Document edited, const Job&) {
            if (edited.subject.drawing() == nullptr || edited.subject.board().grid() != tray.grid) return edited;
            edited.subject = withTray(std::move(edited.subject), tray);
            edited.view.step = kLastStep;
            return edited;
        },
        {tr("Pieces")});
    QStringList notes;
    for (const Phrase& note : reading.notes)
        notes << sentence(note);
    bench_.banner.tell(notes.join(' '));
}

Banner::Choice FileActions::choiceOfPieces(const pieces::TrayReading& reading) {
    return {tr("Use as pieces"),
            [this, reading, open = QPointer(&bench_.workspace.active()), document = bench_.document.document()] {
                OpenDocument& read = bench_.workspace.active();
                const QPointer<OpenDocument> asBoard = &read != open && !read.hasEdits() ? &read : nullptr;
                if (open)
                    bench_.workspace.activate(*open);
                else
                    bench_.workspace.open(document);
                if (asBoard) bench_.workspace.close(*asBoard);
                usePieces(reading);
            }};
}

void FileActions::open(const QString& source, const SourceOptions& options) {
    bring({fileImporter(source)}, options);
}

void FileActions::bring(const std::vector<Importer>& importers, const SourceOptions& options) {
    if (importers.empty()) return bench_.banner.complain(tr("There is no text, picture or file to take."));

    reading_.start(
        tr("Reading"),
        [importers, options, like = emptyTrayOf(bench_.document.subject())](const Job&) {
            Result<std::vector<Import>> all = std::vector<Import>();
            for (const Importer& importer : importers)
                all->push_back(importer(options));
            // Any other reading is of a text that is already the board at hand.
            const bool isFirstReading =
                !options.invert && !options.tray && !options.grid && !options.piecesAreParts && options.caseNumber == 0;
            if (like && all->size() == 1 && isFirstReading)
                all->front().likelyPieces = likelyPiecesOf(all->front(), *like);
            return all;
        },
        [this, importers, options](Result<std::vector<Import>> all) {
            if (!all) return bench_.banner.complain(sentence(all.error().why()));
            if (std::any_of(all->begin(), all->end(), [](const Import& each) {
                    return !each.path.isEmpty() && (each.isHandIn || QFileInfo(each.path).isDir());
                })) {
                QStringList paths;
                for (const Import& each : *all)
                    paths << each.path;
                return emit handedIn(paths);
            }
            for (const Import& each : *all) {
                if (each.source || each.answerOf != nullptr) remember(each.path);
            }
            if (answers_.take(*all)) return;
            for (std::size_t at = 0; at < all->size(); ++at)
                show(std::move((*all)[at]), importers[at], options);
        });
    reading_.finishWithin(20ms);
}

void FileActions::show(Import imported, const Importer& importer, const SourceOptions& options) {
    constexpr int kLargestCopied = 1 << 20;
    std::vector<Banner::Choice> choices;
    if (imported.likelyPieces && bench_.document.subject().board().area() <= kLargestCopied)
        choices.push_back(choiceOfPieces(*imported.likelyPieces));
    if (!imported.source) {
        const QString message = messageOf(imported.source.error(), imported.name);
        return choices.empty() ? bench_.banner.complain(message) : bench_.banner.tell(message, choices);
    }
    Source& source = *imported.source;
    Origin origin = originOf(imported);
    // A file that Save writes to is open only once, and so is a lesson.
    if (OpenDocument* open = bench_.workspace.find(origin.key);
        open != nullptr &&
        (imported.lesson ? origin.path.isEmpty() || open->path() == origin.path : open->path() == origin.key) &&
        options.caseNumber == 0 && (open->hasEdits() || !open->fileHasChanged()))
        return bench_.workspace.activate(*open);
    if (imported.lesson) {
        bench_.workspace.open(*imported.lesson, std::move(origin));
        return;
    }
    // A copy of a large board would stall the window, and the banner needs the board only to tell cases apart.
    Document document = source.caseCount > 1 ? source.document : std::exchange(source.document, {});
    // A board opens on its verdict and a castle whole; the other constructions wait to be played.
    if (!source.saved && (document.subject.is<FreeBoard>() || document.subject.drawing() == nullptr))
        document.view.step = kLastStep;
    bench_.workspace.open(std::move(document), std::move(origin));
    tellReading(source, importer, options, std::move(choices));
}

void FileActions::tellReading(const Source& source, const Importer& importer, const SourceOptions& options,
                              std::vector<Banner::Choice> choices) {
    const Subject& subject = source.document.subject;
    QStringList notes;
    // Where another reading is likelier, the details of this one would only hide that.
    if (source.holdsPieces)
        notes << tr("This was read as one board, but it looks like a board and its pieces.");
    else if (source.likelyGrid == kHexagons)
        notes << tr("This was read as squares, but its rows are staggered.");
    else if (source.likelyGrid)
        notes << tr("This was read as squares, but its symbols point up and down.");
    else if (!source.note.empty())
        notes << sentence(source.note);
    const auto offer = [&](const QString& label, const std::function<void(SourceOptions&)>& change) {
        SourceOptions changed = options;
        change(changed);
        choices.push_back({label, [this, importer, changed] { bring({importer}, changed); }});
    };
    if (source.likelyCellSize > 0)
        offer(tr("Take %1 pixels a cell").arg(source.likelyCellSize),
              [&](SourceOptions& next) { next.cellSize = source.likelyCellSize; });
    if (source.likelyGrid)
        offer(source.likelyGrid == kHexagons ? tr("Read as hexagons") : tr("Read as triangles"),
              [&](SourceOptions& next) { next.grid = source.likelyGrid; });
    if (source.holdsPieces)
        offer(tr("Read as a board and its pieces"), [](SourceOptions& next) { next.piecesAreParts = true; });
    if (source.guessed && !source.likelyGrid && !source.holdsPieces)
        offer(tr("Swap free and blocked"), [](SourceOptions& next) { next.invert = !next.invert; });
    // The cases of a judge input have a control of their own.
    if (source.caseCount > 1 && subject.is<FreeBoard>()) {
        if (notes.isEmpty()) notes << sentence(noteOn(subject.board()));
        notes << tr("This is case %1 of %2.").arg(numeral(source.caseNumber), numeral(source.caseCount));
        if (source.caseNumber > 1)
            offer(tr("Previous case"), [&](SourceOptions& next) { next.caseNumber = source.caseNumber - 1; });
        if (source.caseNumber < source.caseCount)
            offer(tr("Next case"), [&](SourceOptions& next) { next.caseNumber = source.caseNumber + 1; });
    }
    if (!source.faults.empty()) {
        const Error& first = source.faults.front();
        notes.prepend(tr("Line %1: %2.").arg(numeral(first.line), toQString(first.why())) + " " +
                      (source.faults.size() > 1 ? tr("It and the other faults are outlined.") : tr("It is outlined.")));
        if (source.drawnShapes.count() > 0)
            offer(tr("Allow these pieces"), [&](SourceOptions& next) { next.tray = source.drawnShapes; });
    }
    if (!notes.isEmpty()) bench_.banner.tell(notes.join(' '), choices);
}

void FileActions::remember(const QString& path) {
    if (path.isEmpty() || path.startsWith(':')) return;
    QStringList recent = QSettings().value("recent").toStringList();
    recent.prepend(QFileInfo(path).absoluteFilePath());
    recent.removeDuplicates();
    QSettings().setValue("recent", recent.mid(0, 10));
}

} // namespace dominoscope::app
