#pragma once

#include "ui/common/buttons.h"
#include "ui/common/fitted_label.h"
#include "ui/panels/table_widget.h"
#include "ui/panels/turn_clock.h"

namespace metro {

/// Whose turn it is, with their clock and the buttons that show or hide a secret hand. At a
/// hand-over it is an enamel sign in the next player's colour.
class TurnHeading : public QWidget
{
    Q_OBJECT

public:
    explicit TurnHeading(TableWidget &table, QWidget *parent = nullptr);

    TurnClock &clock() const { return *m_clock; }
    void setLines(qreal lines) { m_title->setLines(lines); }
    /// Empty until the time is up.
    QString reminder() const;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void refresh();

    TurnController &m_turn;
    TurnClock *m_clock;
    QLabel *m_emblem = new QLabel;
    FittedLabel *m_title = new FittedLabel(FittedLabel::Face::Heading, 2.1);
    QPushButton *m_peek = panelButton("peek");
    QPushButton *m_hide = panelButton("hide");
};

} // namespace metro
