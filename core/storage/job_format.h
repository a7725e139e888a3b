#pragma once

#include "core/game/saved_game.h"
#include "core/storage/json_field.h"

#include <QJsonObject>

namespace metro {

/// The keys that make a save a job. Reading throws Failure.
class JobFormat
{
    Q_DECLARE_TR_FUNCTIONS(JobFormat)

public:
    /// The key `job`, and `goal` and `stars` unless the job is one of the sixteen.
    static QJsonObject toJson(const Job &job);
    static QJsonObject toJson(const JobGoal &goal);
    /// Adds nothing to @p root unless @p game is a job.
    static void writeJobAndCrew(const SavedGame &game, QJsonObject &root);

    /// The job that @p root names, if it fits the start of @p game. Other programs may use the key
    /// `job` for something else.
    static std::optional<Job> readJob(const JsonField &root, const SavedGame &game);
    /// Makes @p game a job, if readJob() finds one.
    static void readJobAndCrew(const JsonField &root, SavedGame &game);
    static JobGoal readGoal(const JsonField &field);
    static StarValues readStars(const JsonField &field);
};

} // namespace metro
