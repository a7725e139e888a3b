#pragma once

#include "core/model/people.h"
#include "ui/album/rating_chart.h"
#include "ui/common/buttons.h"
#include "ui/common/card.h"
#include "ui/common/labels.h"
#include "ui/common/name_edit.h"

#include <QCheckBox>
#include <QToolButton>

namespace metro {

/// The head of a person's page: their portrait and name, which change on the spot, and their
/// rating.
class PersonCard : public Card
{
    Q_OBJECT

public:
    PersonCard(People &people, QString id, QWidget *parent = nullptr);

signals:
    void erased();

private:
    void fillPortraitMenu();
    void change(const std::function<void(Person &)> &edit);
    void askToErase();
    void refresh();

    People &m_people;
    QString m_id;
    QToolButton *m_portrait = new QToolButton;
    NameEdit *m_name = new NameEdit;
    QLabel *m_figures = plainLabel();
    QCheckBox *m_coach = new QCheckBox;
    QPushButton *m_erase = panelButton("erasePerson");
    RatingChart *m_chart = new RatingChart(this);
};

} // namespace metro
