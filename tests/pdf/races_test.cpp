#include "support/form.h"
#include "verbs.h"

#include <featherlock/change.h>
#include <featherlock/editing.h>
#include <featherlock/key_store.h>
#include <featherlock/open_document.h>

#include <algorithm>
#include <filesystem>
#include <latch>
#include <thread>

namespace {

/// Starts all at once, each in a thread, and returns those that succeeded.
std::vector<std::size_t> winnersOf(const std::vector<std::function<void()>>& runs) {
    std::vector<std::optional<Error>> errors(runs.size());
    std::latch start(std::ssize(runs));
    std::vector<std::thread> threads;
    threads.reserve(runs.size());
    for (std::size_t i = 0; i < runs.size(); ++i)
        threads.emplace_back([&, i] {
            start.arrive_and_wait();
            errors[i] = errorFrom(runs[i]);
        });
    std::vector<std::size_t> winners;
    for (std::size_t i = 0; i < runs.size(); ++i) {
        threads[i].join();
        if (!errors[i])
            winners.push_back(i);
    }
    return winners;
}

} // namespace

TEST_CASE("Of threads that save, change and remove one open file, one wins") {
    const QByteArray bytes = sealed(SampleForm().bytes(), under(Cipher::Aes128));
    for (int round = 0; round < 30; ++round) {
        const Scratch folder;
        const QString path = folder.put("form.pdf", bytes);
        const auto open = [&] { return OpenDocument::open(path, knowing("user")); };
        const Editor one(open());
        const Editor other(open());
        const OpenDocument shown = open();
        Change wanted;
        wanted.userPassword = Password(u"new");

        const std::vector<std::size_t> winners = winnersOf({
            [&] {
                run({path, knowing("user")}, Decrypt(), movingTo(folder.path("plain.pdf")));
            },
            [&] { changeInPlace({shown}, wanted); },
            [&] {
                one.save({{{"name", {"one"}}}}, Destination::inPlace());
            },
            [&] {
                other.save({{{"name", {"other"}}}}, Destination::inPlace());
            },
        });
        // Decrypting opens the file only now, and so may rightly come after a save.
        const bool decrypted = std::ranges::count(winners, 0U) == 1;
        CHECK(folder.listing() == (decrypted ? "plain.pdf" : "form.pdf"));
        REQUIRE_FALSE(winners.empty());
        CHECK(winners.size() <= (decrypted ? 2U : 1U));
        if (std::ranges::count(winners, 1U) == 1)
            CHECK_NOTHROW(verify(path, knowing("new")));
    }
}

TEST_CASE("Of threads that make a key of one name, one wins") {
    const Scratch folder;
    const KeyStore store(folder.path("keys"));
    const std::function<void()> generate = [&] { store.generate("Me", {}); };
    CHECK(winnersOf(std::vector(8, generate)).size() == 1);
    CHECK(store.all().size() == 1);
}

#ifndef Q_OS_WIN
TEST_CASE("A file can be removed while another of its hard links goes") {
    const Scratch folder;
    const QString path = folder.put("a.pdf", Draft::holding("text"));
    std::filesystem::create_hard_link(path.toStdString(), folder.path("b.pdf").toStdString());
    Control control;
    control.progress = [&](qint64, qint64) { QFile::remove(folder.path("b.pdf")); };
    CHECK(run({path}, Encrypt{inEnvelope()}, movingTo(folder.path("out.pdf")), {}, control)
              .originalRemoved);
    CHECK(folder.listing() == "out.pdf");
}
#endif
