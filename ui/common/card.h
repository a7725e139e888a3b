#pragma once

#include <QWidget>

namespace metro {

/// Gives @p widget the colours for lying on the table's dark ground, in every theme.
void keepOnGround(QWidget *widget);
/// Fills @p widget as a Card does.
void paintCard(QPainter &painter, const QWidget &widget, const QColor &colour);

/// The rounded panel that the side column is made of.
class Card : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

protected:
    void paintEvent(QPaintEvent *event) override;
};

/// A card in amber, for something that is said once or in passing.
class NoteCard : public Card
{
    Q_OBJECT

public:
    using Card::Card;

protected:
    void paintEvent(QPaintEvent *event) override;
};

} // namespace metro
