#pragma once

#include "core/model/people.h"
#include "core/progress/career.h"
#include "ui/common/buttons.h"
#include "ui/common/card.h"
#include "ui/common/labels.h"

class QListWidget;

namespace metro {

class RatingChart;

/// The head of the album. A person has their records, their rating over time and their results
/// against the others. Everybody has the records of the house, and who has won most.
class CareerCard : public Card
{
    Q_OBJECT

public:
    CareerCard(People &people, Library &library);

    /// Empty for everybody.
    void display(const QString &person);

private:
    class FigureTile;
    struct Figures {
        QHash<QString, Career> careers;
        std::vector<Rivalry> rivalries;
        std::vector<int> ratings;
    };

    void read();
    void refresh();
    void showRecords();
    void showOthers();
    void addOther(const QString &id, const QString &sentence);

    People &m_people;
    Library &m_library;
    QString m_person;
    /// Nothing until they have been read.
    std::optional<Figures> m_figures;
    QLabel *m_portrait = plainLabel();
    QLabel *m_name = titleLabel();
    QLabel *m_summary = plainLabel();
    QPushButton *m_edit = panelButton("editPerson");
    std::array<FigureTile *, 4> m_tiles{};
    RatingChart *m_chart;
    QListWidget *m_others;
};

} // namespace metro
