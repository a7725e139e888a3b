#include "core/text/voices.h"

namespace metro {

namespace {

/// For each character from the weakest up, in the order of Voices::Occasion.
// clang-format off
constexpr std::array<std::array<const char *, 5>, stopCount> spokenLines{{
    // Titi
    {QT_TRANSLATE_NOOP("Voices", "Read all about it! Titi takes on the champion!"),
     QT_TRANSLATE_NOOP("Voices", "Stop the presses, that one was mine!"),
     QT_TRANSLATE_NOOP("Voices", "Wow! That’s going on the front page."),
     QT_TRANSLATE_NOOP("Voices", "I won? That’s real news! Another go?"),
     QT_TRANSLATE_NOOP("Voices", "You win! I’ll shout it on every corner.")},
    // Mimi
    {QT_TRANSLATE_NOOP("Voices", "My homework is done, so I may play!"),
     QT_TRANSLATE_NOOP("Voices", "I counted it twice, and it’s all mine!"),
     QT_TRANSLATE_NOOP("Voices", "I haven’t enough fingers to count that one."),
     QT_TRANSLATE_NOOP("Voices", "Top of the class today! Next time it’s your turn."),
     QT_TRANSLATE_NOOP("Voices", "Ten out of ten for you. Will you teach me?")},
    // Gaston
    {QT_TRANSLATE_NOOP("Voices", "The bread is in the oven. We have just time for a game."),
     QT_TRANSLATE_NOOP("Voices", "Ah, that line rose like a good brioche!"),
     QT_TRANSLATE_NOOP("Voices", "Longer than my longest baguette!"),
     QT_TRANSLATE_NOOP("Voices", "My batch came out well today. Have a warm croissant."),
     QT_TRANSLATE_NOOP("Voices", "Baked to a turn! The biggest bun is yours.")},
    // Rose
    {QT_TRANSLATE_NOOP("Voices", "Good day! Let’s see whose lines come into bloom."),
     QT_TRANSLATE_NOOP("Voices", "Look how that one has blossomed!"),
     QT_TRANSLATE_NOOP("Voices", "Yours climbs like a rose on a wall. Lovely!"),
     QT_TRANSLATE_NOOP("Voices", "The sun was on my side. Here is a violet for luck."),
     QT_TRANSLATE_NOOP("Voices", "The whole bouquet is yours. You have earned it.")},
    // Marcel
    {QT_TRANSLATE_NOOP("Voices", "Tyres pumped, cap on. Ready, steady, go!"),
     QT_TRANSLATE_NOOP("Voices", "Downhill all the way, with the wind behind me!"),
     QT_TRANSLATE_NOOP("Voices", "What a breakaway! I’ll have to pedal now."),
     QT_TRANSLATE_NOOP("Voices", "This stage is mine, but the race is long."),
     QT_TRANSLATE_NOOP("Voices", "First over the line! I take off my cap to you.")},
    // Odile
    {QT_TRANSLATE_NOOP("Voices", "Sleeves up! Let’s get this board in order."),
     QT_TRANSLATE_NOOP("Voices", "Now that’s a line to hang the sheets on."),
     QT_TRANSLATE_NOOP("Voices", "Not a crease in it. Neat work!"),
     QT_TRANSLATE_NOOP("Voices", "Washed and folded. Never mind, it all comes clean."),
     QT_TRANSLATE_NOOP("Voices", "You have wrung me out, and fairly too!")},
    // Ninon
    {QT_TRANSLATE_NOOP("Voices", "Do sit down. A good line is like a good ribbon."),
     QT_TRANSLATE_NOOP("Voices", "And a feather on top. Isn’t it chic?"),
     QT_TRANSLATE_NOOP("Voices", "That line is the height of fashion!"),
     QT_TRANSLATE_NOOP("Voices", "Winning suits me today. It will suit you tomorrow."),
     QT_TRANSLATE_NOOP("Voices", "Hats off, and I don’t say that lightly. Bravo.")},
    // Léon
    {QT_TRANSLATE_NOOP("Voices", "Tickets, please! Thank you, and have a good journey."),
     QT_TRANSLATE_NOOP("Voices", "Clip, clip, clip! That was a long ride."),
     QT_TRANSLATE_NOOP("Voices", "All that way on one ticket? Well played."),
     QT_TRANSLATE_NOOP("Voices", "End of the line. Your ticket is good for another ride."),
     QT_TRANSLATE_NOOP("Voices", "All in order. From now on you travel first class.")},
    // Berthe
    {QT_TRANSLATE_NOOP("Voices", "Your table is ready, my dear. Chocolate or coffee?"),
     QT_TRANSLATE_NOOP("Voices", "That one is the speciality of the house."),
     QT_TRANSLATE_NOOP("Voices", "The whole terrace turned round to look at that!"),
     QT_TRANSLATE_NOOP("Voices", "The house wins, so the cake is on me."),
     QT_TRANSLATE_NOOP("Voices", "Well done! The table by the window is yours for good.")},
    // Anatole
    {QT_TRANSLATE_NOOP("Voices", "An empty canvas! Let us make something beautiful."),
     QT_TRANSLATE_NOOP("Voices", "One stroke of the brush, and there it is."),
     QT_TRANSLATE_NOOP("Voices", "What a curve! Hold still, I must paint it."),
     QT_TRANSLATE_NOOP("Voices", "I’ll sign this one, but we painted it together."),
     QT_TRANSLATE_NOOP("Voices", "A masterpiece. It belongs in the Louvre.")},
    // Suzon
    {QT_TRANSLATE_NOOP("Voices", "Goggles on, and hold on to your hat!"),
     QT_TRANSLATE_NOOP("Voices", "Toot toot! Full speed, and not one puncture."),
     QT_TRANSLATE_NOOP("Voices", "You passed me in a cloud of dust!"),
     QT_TRANSLATE_NOOP("Voices", "What a drive! Hop in, and we’ll go round again."),
     QT_TRANSLATE_NOOP("Voices", "You take the bends better than I do. Splendid!")},
    // Firmin
    {QT_TRANSLATE_NOOP("Voices", "Right on time. Mind the doors, please."),
     QT_TRANSLATE_NOOP("Voices", "Arrived to the minute, as in the timetable."),
     QT_TRANSLATE_NOOP("Voices", "A fine service. I shall note it in my book."),
     QT_TRANSLATE_NOOP("Voices", "All my trains are in. Your next one leaves shortly."),
     QT_TRANSLATE_NOOP("Voices", "Faultless. You may blow my whistle.")},
    // Irma
    {QT_TRANSLATE_NOOP("Voices", "I see a long journey… but never your tile."),
     QT_TRANSLATE_NOOP("Voices", "Just as the cards foretold."),
     QT_TRANSLATE_NOOP("Voices", "Oh! The cards said nothing about that."),
     QT_TRANSLATE_NOOP("Voices", "The stars were with me. I see a win in your future."),
     QT_TRANSLATE_NOOP("Voices", "You have beaten fate itself. Remarkable.")},
    // Octave
    {QT_TRANSLATE_NOOP("Voices", "Sixty tiles, sixty squares. A delightful problem!"),
     QT_TRANSLATE_NOOP("Voices", "Which was to be demonstrated."),
     QT_TRANSLATE_NOOP("Voices", "Most elegant! May I show it to my students?"),
     QT_TRANSLATE_NOOP("Voices", "My theory holds, but you tested it well."),
     QT_TRANSLATE_NOOP("Voices", "I must rewrite my book. How wonderful!")},
    // Hortense
    {QT_TRANSLATE_NOOP("Voices", "How kind of you to call. Shall we begin?"),
     QT_TRANSLATE_NOOP("Voices", "One does like to travel in style."),
     QT_TRANSLATE_NOOP("Voices", "Heavens! I nearly dropped my fan."),
     QT_TRANSLATE_NOOP("Voices", "A charming game. You must come to tea again."),
     QT_TRANSLATE_NOOP("Voices", "I am beaten, and quite enchanted.")},
    // Isidore
    {QT_TRANSLATE_NOOP("Voices", "Welcome to my tunnels. Show me how you build."),
     QT_TRANSLATE_NOOP("Voices", "Built to plan, down to the last rivet."),
     QT_TRANSLATE_NOOP("Voices", "Sound engineering. I wish I had drawn it."),
     QT_TRANSLATE_NOOP("Voices", "Paris wasn’t dug in a day. Keep building."),
     QT_TRANSLATE_NOOP("Voices", "The metro has a new chief engineer. My congratulations.")},
}};
// clang-format on

} // namespace

QString Voices::line(Level stop, Occasion occasion)
{
    return tr(spokenLines[stopNumber(stop) - 1][static_cast<int>(occasion)]);
}

} // namespace metro
