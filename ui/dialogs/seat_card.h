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

    /// On a free seat the focus goes to the button that adds a player.
    void focusOn(Control control);
    /// An unfolded card leaves its background to the editor.
    void setUnfolded(bool isUnfolded);

signals:
    /// The player has gone to @p seat, and the keyboard should follow to the same control there.
    void movedTo(metro::Seat seat, metro::SeatCard::Control control);

    /// Somebody is busy with this seat.
    void touched();
    void detailsWanted();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    bool isTaken() const { return m_seat < m_plan.count(); }
    QToolButton *createButton(const char *name, const QIcon &icon = {});
    void fillKinds();
    void shift(int direction);
    void retranslate();
    void refresh();
    QStringList badges() const;
    void paintFreeSeat(QPainter &painter, QPointF centre) const;

    TablePlan &m_plan;
    Seat m_seat;
    bool m_isUnfolded = false;
    QToolButton *m_earlier = createButton("earlier", lineIcon(Icon::Earlier));
    QToolButton *m_look = createButton("look");
    QToolButton *m_later = createButton("later", lineIcon(Icon::Later));
    QToolButton *m_remove = createButton("removeSeat", lineIcon(Icon::RemoveSeat));
    QToolButton *m_add;
    QLineEdit *m_name;
    QComboBox *m_kind;
};

} // namespace metro
