#pragma once

#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>

#include <functional>

class QDialog;

/// Small parts that panels and dialogs share.
namespace metro {

/// Calls @p retranslate now, and again whenever the language or the palette of @p widget changes.
void keepTranslated(QWidget *widget, std::function<void()> retranslate);

/// A wrapping label that never reads a name as HTML.
QLabel *plainLabel();
QLabel *titleLabel();
/// For tooltips, which cannot be told to stay plain.
QString plainToolTip(const QString &text);
/// For menus and buttons, where a single & would make a mnemonic.
QString withoutMnemonics(QString text);
QFont scaledFont(QFont font, qreal factor, QFont::Weight weight);

/// What a button is for. The style draws each role its own way.
enum class ButtonRole : std::uint8_t { Ordinary, Primary, Tab };
ButtonRole roleOf(const QWidget *widget);

/// A button beside the board. A click on it leaves the keyboard with the board.
QPushButton *panelButton(const char *name, ButtonRole role = ButtonRole::Ordinary);
/// The one button of a card that the user most likely wants.
QPushButton *primaryButton(const char *name);

/// Standard buttons that accept or reject @p dialog.
QDialogButtonBox *dialogButtons(QDialog *dialog, QDialogButtonBox::StandardButtons buttons);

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
