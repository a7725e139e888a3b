#include "core/model/due_mistakes.h"

#include "core/model/library.h"
#include "core/model/people.h"
#include "core/model/progress.h"
#include "core/storage/library/mistakes.h"

namespace metro {

DueMistakes::DueMistakes(Library &library, const People &people, const Progress &progress)
{
    const auto read = [this, &library, &people, &progress] {
        library.read(
            this,
            [person = people.current().person.id, today = progress.today()](Database &db) {
                return library::practiceOf(db, person, today);
            },
            [this](const Practice &practice) {
                m_practice = practice;
                emit changed();
            });
    };
    connect(&library, &Library::changed, this, read);
    connect(&people, &People::changed, this, read);
    connect(&progress, &Progress::changed, this, read);
    read();
}

} // namespace metro

#include "moc_due_mistakes.cpp"
