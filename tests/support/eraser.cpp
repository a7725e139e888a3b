#include "core/storage/library/library_file.h"
#include "core/storage/library/people.h"

#include <QCoreApplication>

#include <iostream>

using namespace metro;

/// A program for the kill test to kill: it renames everybody in the library in the folder that it
/// is given, and then erases them one by one.
int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    LibraryFile file({QCoreApplication::arguments().value(1)});
    file.use([](Database &db) {
        for (const Member &member : library::readHousehold(db).members) {
            std::cout << "at work" << std::endl;
            db.write([&] {
                library::editPerson(db, member.person.id,
                                    [](Person &person) { person.name += u'!'; });
            });
            db.write([&] { library::erasePerson(db, member.person.id); });
        }
    });
    return 0;
}
