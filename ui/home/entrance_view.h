#pragma once

#include <QWidget>

namespace metro {

/// The metro entrance at the top of the home screen, with a button between its posts.
class EntranceView : public QWidget
{
    Q_OBJECT

public:
    explicit EntranceView(QWidget *button, QWidget *parent = nullptr);

    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override { return {0, 6 * fontMetrics().height()}; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QPixmap m_picture;
    const struct Theme *m_pictureTheme = nullptr;
};

} // namespace metro
