#pragma once

#include <QWidget>

namespace metro {

/// The metro entrance at the top of the home screen, with something on either side of its posts.
class EntranceView : public QWidget
{
    Q_OBJECT

public:
    EntranceView(QWidget *left, const QWidgetList &right, QWidget *parent = nullptr);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QPixmap m_picture;
    const struct Theme *m_pictureTheme = nullptr;
};

} // namespace metro
