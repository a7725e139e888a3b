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
    PersonCard(People &people, Library &library, QString id, QWidget *parent = nullptr);

signals:
    /// The person has been erased, here or in another window.
    void gone();

private:
    void fillPortraitMenu();
    void rename();
    void readCareer();
    void refresh();

    People &m_people;
    Library &m_library;
    QString m_id;
    Career m_career;
    QToolButton *m_portrait = new QToolButton;
    NameEdit *m_name = new NameEdit;
    QLabel *m_figures = plainLabel();
    QCheckBox *m_coach = new QCheckBox;
    QPushButton *m_merge = panelButton("mergePerson");
    QPushButton *m_erase = panelButton("erasePerson");
    RatingChart *m_chart = new RatingChart(this);
};

} // namespace metro
