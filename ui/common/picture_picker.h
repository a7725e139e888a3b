#pragma once

#include <QWidget>

#include <functional>

class QGridLayout;
class QMenu;

namespace metro {

/// Rows of pictures in a menu. A click on one closes the menu.
class PicturePicker : public QWidget
{
    Q_OBJECT

public:
    explicit PicturePicker(QMenu &menu);

    /// Each gets a line under it if it is the present choice. @p take gets the number of a Colour,
    /// or a Player::portrait.
    void addColours(int present, const std::function<void(int)> &take);
    void addPortraits(int presentFace, const std::function<void(int)> &take);
    /// Replaces what the menu holds, and hands the picker over to it.
    void fillMenu();

private:
    void add(const char *name, const QString &text, const QIcon &icon, int lines, bool isPresent,
             const std::function<void()> &take);

    QMenu &m_menu;
    QGridLayout *m_grid;
};

} // namespace metro
