// The wording, on made-up figures.
#include "bench/ranking.h"
#include "bench/studies/pdf_answer.h"
#include "support/files.h"

using namespace featherlock;
using namespace featherlock::bench;

namespace {

/// Milliseconds in the cipher for AES-128, AES-256, ASCON and Xoodyak.
using FourTimes = std::array<double, 4>;

Answer madeUpAnswer(const FourTimes& encrypting, const FourTimes& decrypting, double margin = 0.2) {
    const auto times = [&](std::size_t i, Cipher cipher, double whole, double hashing) {
        return PdfTimes{cipher,
                        {encrypting.at(i), margin, 20},
                        {decrypting.at(i), margin, 20},
                        {whole, 1, 5},
                        {hashing, 1, 5}};
    };
    const std::array all{times(0, Cipher::Aes128, 14, 0.1), times(1, Cipher::Aes256, 25, 5),
                         times(2, Cipher::Ascon, 190, 170), times(3, Cipher::Xoodyak, 195, 171)};
    return pdfAnswer(all, "your PDF");
}

} // namespace

TEST_CASE("The headline names the fastest cipher, and measures it against the other side") {
    const auto [times, verdict] = GENERATE(table<FourTimes, const char*>({
        {{9, 12, 6, 7}, "ASCON is fastest at encrypting: 1.5 times as fast as AES-128."},
        {{12, 9, 7, 3}, "Xoodyak is fastest at encrypting: 3.0 times as fast as AES-256."},
        {{2, 3, 30, 28}, "AES-128 is fastest at encrypting: 14 times as fast as Xoodyak."},
        {{21, 30, 20, 25}, "ASCON is fastest at encrypting: 1.05 times as fast as AES-128."},
        {{9, 12, 6, 6.3},
         "ASCON and Xoodyak tie for fastest at encrypting: up to 1.5 times as fast as AES-128."},
        {{6.1, 12, 8, 6},
         "No clear winner at encrypting: Xoodyak and AES-128 are too close to call."},
        {{6, 6.1, 6.2, 6.3},
         "No clear winner at encrypting: AES-128, AES-256, ASCON and Xoodyak are too close to "
         "call."},
        {{0, 0, 0, 0},
         "No clear winner at encrypting: AES-128, AES-256, ASCON and Xoodyak are too close to "
         "call."},
    }));
    CHECK(madeUpAnswer(times, {1, 2, 3, 4}).headline.front() == verdict);
    CHECK(madeUpAnswer({1, 2, 3, 4}, times).headline.back() ==
          QString(verdict).replace("encrypting", "decrypting"));
}

TEST_CASE("The answer says where AES wins, what a win buys, and why hashing is slow") {
    const Answer answer = madeUpAnswer({9, 12, 6, 7}, {2, 2.5, 6, 7});
    CHECK(answer.headline.join(' ') ==
          "ASCON is fastest at encrypting: 1.5 times as fast as AES-128. "
          "AES-128 is fastest at decrypting: 3.0 times as fast as ASCON.");
    REQUIRE(answer.points.size() == 2);
    CHECK(
        answer.points[0].text ==
        "On your PDF, ASCON saves 3.0 ms against AES-128 at encrypting, and AES-128 saves 4.0 ms "
        "against ASCON at decrypting. You would notice that only over many files, or large ones.");
    CHECK(answer.points[1].title == "Slow password hashing is protection");
    CHECK(answer.points[1].text.startsWith(
        "All counted, encrypting takes 190 ms with ASCON and 14 ms with AES-128. "
        "ASCON spends 170 ms on the password, on purpose"));

    QStringList charted;
    for (const Table::Row& row : answer.table.rows)
        charted << row.group.left(2) + ' ' + row.series + ' ' + QString::number(row.value.mean);
    CHECK(charted.join(", ") == "En ASCON 6, En Xoodyak 7, En AES-128 9, En AES-256 12, "
                                "De AES-128 2, De AES-256 2.5, De ASCON 6, De Xoodyak 7");
}

TEST_CASE("A saving is claimed only where it was measured, and called small only where it is") {
    CHECK(madeUpAnswer({9, 12, 6, 7}, {2, 2.5, 6, 7}, 5).points.at(0).text ==
          "On your PDF, no cipher clearly saves time at encrypting, and no cipher clearly saves "
          "time at decrypting.");
    CHECK(madeUpAnswer({1900, 2500, 600, 700}, {200, 250, 600, 700}).points.at(0).text ==
          "On your PDF, ASCON saves 1.3 s against AES-128 at encrypting, and AES-128 saves 400 ms "
          "against ASCON at decrypting.");
}

TEST_CASE("A winner is named only where the intervals are apart") {
    const Entrant a{"A", {30, 1, 5}}, b{"B", {10, 1, 5}};
    CHECK(compare(a, b, Better::Higher) == "A is 3.0 times as fast as B");
    CHECK(compare(a, b, Better::Lower) == "B is 3.0 times as fast as A");
    CHECK(compare({"A", {30, 15, 5}}, {"B", {10, 6, 5}}, Better::Higher) ==
          "A and B are too close to call");
    CHECK(compare({"A", {1002, 0.1, 5}}, {"B", {1000, 0.1, 5}}, Better::Higher) ==
          "A and B are too close to call");
    CHECK(Ranking({b, {"C", {20, 1, 5}}, a}, Better::Higher).verdict("here") ==
          "A is fastest here: 1.5 times as fast as C.");
}

TEST_CASE("A speed is also given as the time for a gigabyte") {
    CHECK(gigabytePoint({"A", {2500}}, {"B", {40}}).text ==
          "On one thread, a gigabyte takes 400 ms with A, and 25 s with B.");
    CHECK(durationText(0.0423) == "0.042 ms");
    CHECK(durationText(999.7) == "1.0 s");
}
