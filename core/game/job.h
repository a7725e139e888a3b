#pragma once

#include "core/rules/goal.h"

#include <QString>

namespace metro {

/// A task of the Works, apart from its board.
struct Job {
    int starsOn(const Board &board) const { return starsFor(goal.valueOn(board), stars); }
    /// Empty for one of the sixteen.
    QString boardNumber() const { return number > 0 ? QString() : id.section(u'-', -1); }

    /// Such as "job-04", or for a job on a fresh board its kind and the number that made it.
    QString id;
    /// Its place among the sixteen, from 1. It is 0 for a job on a fresh board.
    int number = 0;
    JobGoal goal;
    StarValues stars{};

    bool operator==(const Job &) const = default;
};

} // namespace metro
