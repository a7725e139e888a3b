#include "app/command.h"
#include "core/storage/collection.h"
#include "core/storage/job_format.h"
#include "core/text/job_text.h"

using namespace Qt::StringLiterals;

namespace metro {

namespace {

class JobsCommand : public Command
{
    Q_DECLARE_TR_FUNCTIONS(JobsCommand)

public:
    QString name() const override { return u"jobs"_s; }
    QString synopsis() const override { return u"[--json]"_s; }
    QString summary() const override { return tr("List the jobs of the Works, one a line."); }
    QList<QCommandLineOption> options() const override
    {
        return {{u"json"_s, tr("Give each as a line of JSON, with its board and a solution.")}};
    }

    ExitStatus run(const QCommandLineParser &line) override
    {
        requireNoFile(line);
        for (const SavedGame &game : Collection::jobs()) {
            const Job &job = game.job.value();
            const JobText text(job);
            if (wantsJson(line)) {
                print(
                    QJsonObject{{u"id"_s, job.id},
                                {u"save"_s, SaveFormat::toJson(game)},
                                {u"goal"_s, JobFormat::toJson(job.goal)},
                                {u"stars"_s, QJsonArray{job.stars[0], job.stars[1], job.stars[2]}},
                                {u"solution"_s, SaveFormat::toJson(Collection::solutionOf(job))}});
            } else {
                print(text.title().leftJustified(32) + u' ' + text.task() + u' '
                      + text.starValues());
            }
        }
        return Done;
    }
};

} // namespace

std::unique_ptr<Command> jobsCommand()
{
    return std::make_unique<JobsCommand>();
}

} // namespace metro
