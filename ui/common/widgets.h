#pragma once

#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>

#include <functional>

class QDialog;
class QScrollArea;

/// Small parts that panels and dialogs share.
namespace metro {

/// Calls @p retranslate now, and again whenever the language, palette or font of @p widget changes.
void keepTranslated(QWidget *widget, std::function<void()> retranslate);

/// A wrapping label that never reads a name as HTML.
QLabel *plainLabel();
QLabel *titleLabel();
/// For tooltips, which cannot be told to stay plain.
QString plainToolTip(const QString &text);
/// For menus and buttons, where a single & would make a mnemonic.
QString withoutMnemonics(QString text);
/// Bold, and otherwise whatever the text round it is.
QFont boldFont();

/// Qt tells a screen reader of every name that is set, even the same again. These set only changes.
void nameAloud(QWidget *widget, const QString &name);
void describeAloud(QWidget *widget, const QString &description);

/// Gives @p widget the colours for lying on the table's dark ground, in every theme.
void keepOnGround(QWidget *widget);
/// Lets @p content scroll when it has too little room.
QScrollArea *scrolling(QWidget *content);
/// Sizes @p dialog in lines of text, as far as the screen allows.
void resizeInLines(QDialog *dialog, QSize lines);

/// What a button is for. The style draws each role its own way.
enum class ButtonRole : std::uint8_t { Ordinary, Primary, Tab };
ButtonRole roleOf(const QWidget *widget);

/// A button beside the board. A click on it leaves the keyboard with the board.
QPushButton *panelButton(const char *name, ButtonRole role = ButtonRole::Ordinary);
/// The one button of a card that the user most likely wants.
QPushButton *primaryButton(const char *name);

/// Standard buttons that accept or reject @p dialog.
QDialogButtonBox *dialogButtons(QDialog *dialog, QDialogButtonBox::StandardButtons buttons);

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

} // namespace metro
