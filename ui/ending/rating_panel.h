#pragma once

#include "core/progress/game.h"
#include "ui/common/labels.h"

#include <QLabel>

namespace metro {

/// What a duel did to the rating: the figures, a train that moves along the ladder, and why.
class RatingPanel : public QWidget
{
    Q_OBJECT

public:
    explicit RatingPanel(QWidget *parent = nullptr);

    /// @p rating is the person's present one. A @p speed of 0 puts the train in its place at once.
    void display(const Game::Reward &reward, const Rating &rating, qreal speed);
    QString inWords() const;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    class Track;

    QLabel *m_heading = plainLabel();
    QLabel *m_figures = plainLabel();
    Track *m_track;
    QLabel *m_reason = plainLabel();
};

} // namespace metro
