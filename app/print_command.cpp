#include "app/command.h"
#include "core/storage/files.h"
#include "ui/sheet/exports.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace metro {

namespace {

class PrintCommand : public Command
{
    Q_DECLARE_TR_FUNCTIONS(PrintCommand)

public:
    QString name() const override { return u"print"_s; }
    QString synopsis() const override { return tr("FILE --output OUT.pdf"); }
    QString summary() const override { return tr("Write the score sheet as a PDF."); }
    bool needsFonts() const override { return true; }

    QList<QCommandLineOption> options() const override
    {
        return {{u"output"_s,
                 tr("The file to write. A name in .png or .svg gives the board alone."), u"OUT"_s},
                {u"paper"_s, tr("a4 or letter (default: as usual in your country)."), u"P"_s},
                {u"landscape"_s, tr("Lay the page on its side.")},
                {u"large-print"_s, tr("Use large type and little ink.")}};
    }

    ExitStatus run(const QCommandLineParser &line) override
    {
        const QString input = fileOf(line);
        const QString output = line.value(u"output"_s);
        if (input == u'-')
            throw UsageError(tr("This command cannot read standard input."));
        if (output.isEmpty())
            throw UsageError(tr("Name the file to write with --output."));
        QPageLayout layout = layoutOf(line.value(u"paper"_s).toLower());
        if (line.isSet(u"landscape"_s))
            layout.setOrientation(QPageLayout::Landscape);
        const SheetStyle style =
            line.isSet(u"large-print"_s) ? SheetStyle::LargePrint : SheetStyle::Ornate;
        const SavedGame game = load(input);
        try {
            if (QFileInfo(input) == QFileInfo(output))
                throw Failure(tr("It is the save itself."));
            Files::writeExport(output,
                               exports::isPicture(output)
                                   ? exports::boardPicture(game, output, false)
                                   : exports::sheetPdf(game, layout, QDate::currentDate(), style));
        } catch (const Failure &failure) {
            throw Failure(Files::cannotWriteText(output, failure.message()));
        }
        return Done;
    }

private:
    static QPageLayout layoutOf(const QString &paper)
    {
        if (paper.isEmpty())
            return exports::localPageLayout();
        if (paper != "a4"_L1 && paper != "letter"_L1)
            throw UsageError(tr("--paper takes a4 or letter."));
        return exports::pageLayout(paper == "a4"_L1 ? QPageSize::A4 : QPageSize::Letter);
    }
};

} // namespace

std::unique_ptr<Command> printCommand()
{
    return std::make_unique<PrintCommand>();
}

} // namespace metro
