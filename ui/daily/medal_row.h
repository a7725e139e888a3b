#pragma once

#include "core/progress/achievements.h"

#include <QWidget>

namespace metro {

/// The three medals side by side, each with the points that it takes. A low row leaves their names
/// out.
class MedalRow : public QWidget
{
    Q_OBJECT

public:
    /// It is @p lines of text high.
    explicit MedalRow(qreal lines, QWidget *parent = nullptr);

    /// Where the goals come from, in a sentence.
    static QString howGoalsAreSet();
    /// Without @p goals they are still being worked out.
    void setGoals(const std::optional<MedalGoals> &goals, std::optional<Medal> won);

    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QString goalOf(Medal medal) const;

    qreal m_lines;
    std::optional<MedalGoals> m_goals;
    std::optional<Medal> m_won;
};

} // namespace metro
