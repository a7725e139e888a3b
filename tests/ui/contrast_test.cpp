#include "tests/support/suite.h"
#include "ui/common/theme.h"

#include <cmath>

namespace metro::test {

/// WCAG's bars: 4.5:1 for text, and 3:1 for track and marks.
class ContrastTest : public QObject
{
    Q_OBJECT

    using Pairs = QList<std::pair<QColor, QColor>>;

    static double luminance(const QColor &colour)
    {
        const auto linear = [](double c) {
            return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF())
               + 0.0722 * linear(colour.blueF());
    }

    static QString below(double bar, const Pairs &pairs)
    {
        QStringList faults;
        for (const auto &[ink, ground] : pairs) {
            const double ratio = (luminance(ink) + 0.05) / (luminance(ground) + 0.05);
            if (std::max(ratio, 1 / ratio) < bar)
                faults << ink.name() + u'/' + ground.name();
        }
        return faults.join(u' ');
    }

    const std::array<Theme, 3> m_themes{Theme::day(), Theme::night(), Theme::highContrast()};

private slots:
    void theMeasureKnowsTheStandardsExample()
    {
        QCOMPARE(below(4.5, {{0x767676, Qt::white}, {0x777777, Qt::white}}), u"#777777/#ffffff");
    }

    void text()
    {
        for (const Theme &theme : m_themes) {
            Pairs pairs{{theme.onAccent, theme.accent},
                        {theme.owner({}).ink, theme.owner({}).fill}};
            for (const QColor &ground : {theme.frame, theme.ground})
                pairs << Pairs{{theme.onFrame, ground}, {theme.brass, ground}};
            for (const QColor &ground : {theme.card, theme.field, theme.activeRow})
                pairs << Pairs{{theme.text, ground},
                               {theme.mutedText, ground},
                               {theme.heading, ground},
                               {theme.accent, ground}};
            for (const OwnerColours &owner : theme.owners)
                pairs << std::pair(owner.ink, owner.fill);
            QCOMPARE(below(4.5, pairs), QString());
        }
    }

    void trackAndMarks()
    {
        for (const Theme &theme : m_themes) {
            Pairs pairs{{theme.rail, theme.tile},
                        {theme.arrow, theme.tile},
                        {theme.rail, theme.card},
                        {theme.rail, theme.activeRow}};
            for (const QColor &ground :
                 {theme.tile, theme.block, theme.street, theme.park, theme.river}) {
                pairs << Pairs{
                    {theme.heading, ground}, {theme.text, ground}, {theme.arrow, ground}};
                for (const OwnerColours &owner : theme.owners)
                    pairs << std::pair(owner.edge, ground);
            }
            QCOMPARE(below(3, pairs), QString());
        }
    }
};

METRO_SUITE(ContrastTest)

} // namespace metro::test

#include "contrast_test.moc"
