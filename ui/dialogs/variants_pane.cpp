#include "ui/dialogs/variants_pane.h"

#include "core/text/narrator.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

namespace metro {

VariantsPane::VariantsPane(const TablePlan &plan, const Rules &rules)
    : m_rotation(new QCheckBox)
    , m_handSize(createChoice("handSize", maxHandSize, 0))
    , m_shortLines(createChoice("shortLines", allShortLines.size(), 0))
    , m_deal(new QLineEdit)
{
    m_rotation->setObjectName("rotation");
    m_deal->setObjectName("dealNumber");
    m_deal->setValidator(
        new QRegularExpressionValidator(QRegularExpression(QStringLiteral("[0-9]{0,18}")), m_deal));
    setRules(rules);
    QGridLayout &form = createForm();
    const Field handSize = addField(form, m_handSize, m_rotation);
    const Field shortLines = addField(form, m_shortLines);
    const Field deal = addField(form, m_deal);
    connect(m_rotation, &QCheckBox::toggled, this, &Pane::changed);
    keepFresh(plan, [=, this] {
        m_rotation->setText(tr("Tiles may be &rotated"));
        handSize.setTexts(tr("Tiles in &hand:"), {});
        setEntries(*m_handSize, {tr("One (standard)"), tr("Two"), tr("Three")});
        shortLines.setTexts(tr("&Lines of one tile:"),
                            tr("When a tile may join a departure to an arrival all by itself."));
        setEntries(*m_shortLines, {tr("Only as a last resort (standard)"),
                                   tr("Also with a drawn tile"), tr("Always allowed")});
        deal.setTexts(tr("&Deal number:"), tr("The same number always gives the same tiles."));
        m_deal->setPlaceholderText(tr("Random"));
    });
}

Rules VariantsPane::rules() const
{
    return {m_rotation->isChecked(), m_handSize->currentIndex() + 1,
            allShortLines[m_shortLines->currentIndex()]};
}

void VariantsPane::setRules(const Rules &rules)
{
    m_rotation->setChecked(rules.rotation);
    m_handSize->setCurrentIndex(rules.handSize - 1);
    m_shortLines->setCurrentIndex(static_cast<int>(rules.shortLines));
}

std::optional<std::uint64_t> VariantsPane::dealNumber() const
{
    return m_deal->text().isEmpty() ? std::nullopt
                                    : std::optional<std::uint64_t>(m_deal->text().toULongLong());
}

QStringList VariantsPane::summary() const
{
    return rules() == Rules() ? QStringList() : QStringList{Narrator::variants(rules())};
}

} // namespace metro
