#pragma once

#include <QToolBar>

class QMenuBar;

namespace metro {

/// The tools beside the menus, which leaves the height to the board. The bar's text grows to at
/// most 1.5 times its size, and the tools lose their words before a menu would lose its place.
class ToolStrip : public QToolBar
{
    Q_OBJECT

public:
    explicit ToolStrip(QMenuBar &bar);

    /// To be called when tools have come or gone.
    void fit();
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QMenuBar &m_bar;
};

} // namespace metro
