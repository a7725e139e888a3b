#pragma once

#include "core/model/table_plan.h"

#include "ui/common/icons.h"
#include <QWidget>

class QComboBox;
class QLineEdit;
class QToolButton;

namespace metro {

/// One seat of a TablePlan, as a station on the line that the turn travels. A seat that nobody has
/// offers to add a player.
class SeatCard : public QWidget
{
    Q_OBJECT

public:
    enum class Control : std::uint8_t { Name, Earlier, Later };

    SeatCard(TablePlan &plan, Seat seat, QWidget *parent = nullptr);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

    void focusOn(Control control);

signals:
    /// The player has gone to @p seat, and the keyboard should follow to the same control there.
    void movedTo(metro::Seat seat, metro::SeatCard::Control control);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    bool isTaken() const { return m_seat < m_plan.count(); }
    QToolButton *createButton(const char *name, const QIcon &icon = {});
    void offerLooks();
    void fillKinds();
    void shift(int direction);
    void retranslate();
    void refresh();
    QStringList badges() const;
    void paintFreeSeat(QPainter &painter, QPointF centre) const;

    TablePlan &m_plan;
    Seat m_seat;
    QToolButton *m_earlier = createButton("earlier", lineIcon(Icon::Earlier));
    QToolButton *m_look = createButton("look");
    QToolButton *m_later = createButton("later", lineIcon(Icon::Later));
    QToolButton *m_remove = createButton("removeSeat", lineIcon(Icon::RemoveSeat));
    QToolButton *m_add;
    QLineEdit *m_name;
    QComboBox *m_kind;
};

} // namespace metro
