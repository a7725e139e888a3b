#include "ui/common/picture_picker.h"

#include "core/text/narrator.h"
#include "ui/art/portraits.h"
#include "ui/common/emblem.h"
#include "ui/common/language_and_look.h"
#include "ui/common/portrait.h"
#include "ui/common/touch.h"

#include <QButtonGroup>
#include <QGridLayout>
#include <QPainter>
#include <QRadioButton>

namespace metro {

namespace {

class PictureButton : public QRadioButton
{
public:
    PictureButton(PicturePicker::Kind kind, int index)
        : m_isPortrait(kind == PicturePicker::Kind::Portraits)
        , m_index(index)
    {
        setObjectName(m_isPortrait ? "face" : "colour");
        setCursor(Qt::PointingHandCursor);
        setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    }

    QSize sizeHint() const override
    {
        return QSize(1, 1)
               * std::max(fontMetrics().height() * (m_isPortrait ? 11 : 7) / 4, fingertipSize);
    }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    bool hitButton(const QPoint &position) const override { return rect().contains(position); }

    void paintEvent(QPaintEvent * /*event*/) override
    {
        const Theme &theme = Theme::current();
        const int gap = fontMetrics().height() / 5;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        if (isChecked() || hasFocus()) {
            painter.setPen(QPen(theme.accent, hasFocus() ? 3.5 : 1.8));
            painter.setBrush(theme.activeRow);
            painter.drawRoundedRect(rect().adjusted(2, 2, -2, -2), 2 * gap, 2 * gap);
        }
        if (m_isPortrait)
            paintMedallion(painter, theme, rect().adjusted(gap, gap, -gap, -gap),
                           characterFaceCount + m_index);
        else
            paintEmblem(painter, theme, allColours[m_index], QRectF(rect()).center(),
                        0.27 * width());
    }

private:
    bool m_isPortrait;
    int m_index;
};

} // namespace

PicturePicker::PicturePicker(Kind kind, int columns, QWidget *parent)
    : QWidget(parent)
    , m_group(new QButtonGroup(this))
{
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setSpacing(0);
    for (int index = 0; index < (kind == Kind::Portraits ? personFaceCount : maxPlayers); ++index) {
        auto *button = new PictureButton(kind, index);
        m_group->addButton(button, index);
        grid->addWidget(button, index / columns, index % columns);
        followLanguageAndLook(button, [=] {
            button->setText(kind == Kind::Portraits ? tr("Portrait %1").arg(index + 1)
                                                    : Narrator::colourName(allColours[index]));
        });
    }
    connect(m_group, &QButtonGroup::idClicked, this, &PicturePicker::picked);
}

void PicturePicker::setPresent(int index)
{
    m_group->button(index)->setChecked(true);
    setFocusProxy(m_group->button(index));
}

} // namespace metro

#include "moc_picture_picker.cpp"
