#include "app/command.h"
#include "core/progress/daily_deal.h"

using namespace Qt::StringLiterals;

namespace metro {

namespace {

class DailyCommand : public Command
{
    Q_DECLARE_TR_FUNCTIONS(DailyCommand)

public:
    QString name() const override { return u"daily"_s; }
    QString synopsis() const override { return tr("[--date YYYY-MM-DD]"); }
    QString summary() const override { return tr("Print a day’s deal as a save with no moves."); }
    QList<QCommandLineOption> options() const override
    {
        return {{u"date"_s, tr("The day (default: today)."), u"DATE"_s}, jsonOption()};
    }

    ExitStatus run(const QCommandLineParser &line) override
    {
        requireNoFile(line);
        QDate date = QDate::currentDate();
        if (line.isSet(u"date"_s)) {
            date = QDate::fromString(line.value(u"date"_s), Qt::ISODate);
            // Qt also reads other separators, and ignores what follows.
            if (!date.isValid() || date.toString(Qt::ISODate) != line.value(u"date"_s))
                throw UsageError(tr("--date takes a day of the calendar, such as 2027-01-31."));
        }
        // One line even without --json, so that it can be piped into the other commands.
        print(SaveFormat::toJson(DailyDeal::on(date)));
        return Done;
    }
};

} // namespace

std::unique_ptr<Command> dailyCommand()
{
    return std::make_unique<DailyCommand>();
}

} // namespace metro
