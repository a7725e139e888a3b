#pragma once

#include "core/model/puzzle_model.h"
#include "ui/common/buttons.h"
#include "ui/common/card.h"
#include "ui/common/fitted_label.h"
#include "ui/common/labels.h"
#include "ui/panels/effect_list.h"
#include "ui/panels/table_widget.h"

class QStackedLayout;

namespace metro {

/// The face-up tiles of a puzzle, in the place of the turn panel: the solver's, to be picked or
/// dragged, and in an endgame the rival's and the pile.
class PuzzleTray : public Card
{
    Q_OBJECT

public:
    PuzzleTray(PuzzleModel &model, TableWidget &table, QWidget *parent = nullptr);

    /// Every tile in words, for a screen reader.
    QString description() const;

private:
    class TileButton;
    /// Tiles under one caption.
    struct Group {
        QLabel *caption = plainLabel();
        std::vector<TileButton *> tiles{};
    };

    QLayout *createGroup(Group &group, const char *name, int size);
    void fill(Group &group, const QString &caption, const std::vector<Tile> &tiles, int side);
    void refresh();
    void refreshEffects();
    QString instruction() const;

    PuzzleModel &m_model;
    TableWidget &m_table;
    TurnController &m_turn;
    Group m_own;
    Group m_rivals;
    Group m_pile;
    EffectList *m_effects;
    QStackedLayout *m_message;
    QLabel *m_instruction = new FittedLabel(FittedLabel::Face::Text, 2.6);
    QPushButton *m_draw = panelButton("draw");
};

} // namespace metro
