#pragma once

#include "core/progress/achievements.h"

#include <QCoreApplication>

namespace metro {

/// Results of daily deals in plain text.
class DailyText
{
    Q_DECLARE_TR_FUNCTIONS(DailyText)

public:
    static QString title(QDate date, QDate today);
    static QString medalName(Medal medal);
    static QString streak(int days);
    /// How the first attempt went, in a few words.
    static QString result(const Achievements &achievements, QDate date);
    /// One line for a friend who has yet to play: it names no tile and no square.
    static QString shareLine(const Achievements &achievements, QDate date, QDate today);

private:
    static QString margin(int lead);
};

} // namespace metro
