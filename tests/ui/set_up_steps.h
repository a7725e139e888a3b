#pragma once

#include "tests/support/test_window.h"

#include <QAction>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTest>

namespace metro::test {

/// What a user does in the dialog for a new game. A step fails if its control is not on show.
class SetUpSteps
{
public:
    explicit SetUpSteps(QDialog &dialog)
        : m_dialog(dialog)
    {
    }

    static QStringList family() { return QStringLiteral("Anna Mamie Joris Lou").split(u' '); }

    /// Opens the dialog through the menu @p entry, takes the @p steps and accepts it.
    static void run(TestWindow &w, const std::function<void(const SetUpSteps &)> &steps,
                    const char *entry = "new")
    {
        w.dialogs().expect([&steps](QDialog &dialog) {
            steps(SetUpSteps(dialog));
            dialog.accept();
        });
        w.choose(entry);
    }

    template <typename Widget>
    Widget &find(const char *name) const
    {
        return *m_dialog.findChild<Widget *>(QString::fromLatin1(name));
    }

    bool has(const char *name) const
    {
        return m_dialog.findChild<QWidget *>(QString::fromLatin1(name)) != nullptr;
    }

    void click(const char *name) const
    {
        QCoreApplication::processEvents();
        QVERIFY2(find<QWidget>(name).isVisible() && find<QWidget>(name).isEnabled(), name);
        QTest::mouseClick(&find<QWidget>(name), Qt::LeftButton, {},
                          QPoint(8, find<QWidget>(name).height() / 2));
    }

    void pick(const char *name, int index) const
    {
        QVERIFY2(find<QComboBox>(name).isVisible() && index < find<QComboBox>(name).count(), name);
        find<QComboBox>(name).setCurrentIndex(index);
    }

    void chooseRule(const char *name) const
    {
        find<QWidget>("rules").findChild<QAction *>(QString::fromLatin1(name))->trigger();
    }

    /// A "face" or a "colour" of the card that is unfolded.
    void pickPicture(const char *kind, int index) const
    {
        QTest::mouseClick(
            m_dialog.findChildren<QAbstractButton *>(QString::fromLatin1(kind)).at(index),
            Qt::LeftButton);
    }

    /// At a table of two.
    void typeNames(const QStringList &names) const
    {
        for (Seat seat = 0; seat < names.size(); ++seat) {
            if (seat >= minPlayers)
                click("addSeat" + QByteArray::number(seat));
            QTest::keyClicks(&find<QLineEdit>("name" + QByteArray::number(seat)), names[seat]);
        }
    }

    QStringList cutControls() const
    {
        QCoreApplication::processEvents();
        QStringList cut;
        const QList<QWidget *> widgets = m_dialog.findChildren<QWidget *>();
        for (const QWidget *widget : widgets) {
            const bool isControl =
                widget->inherits("QAbstractButton") || widget->inherits("QComboBox");
            if (isControl && widget->isVisible() && widget->width() < widget->sizeHint().width())
                cut << widget->objectName();
        }
        return cut;
    }

private:
    QDialog &m_dialog;
};

} // namespace metro::test
