#include "desk.h"

#include <featherlock/save.h>

#include <latch>
#include <thread>

TEST_CASE_METHOD(BatchDesk, "Files run side by side, and one failure stops no other") {
    for (int i = 0; i < 12; ++i)
        add(QString("%1.pdf").arg(i), i == 3 ? "only text" : "");
    items.push_back({path("missing.pdf")});
    std::vector<int> ends(items.size());
    listener.changed = [&](std::size_t index, const BatchItem& item) {
        ends[index] += item.state == State::Done || item.state == State::Failed;
    };
    listener.progress = [](std::size_t, int) {};
    const BatchSummary summary = run();
    CHECK(countsOf(summary) == Counts{.done = 11, .failed = 2});
    CHECK(summary.exitStatus == 5);
    CHECK(ends == std::vector<int>(items.size(), 1));
    for (const QString name : {"0", "7", "11"})
        CHECK(opened(name + ".encrypted.pdf") == documentFor(name + ".pdf"));
}

TEST_CASE_METHOD(BatchDesk, "No more files run at once than their hashing has memory for") {
    const auto [budget, allowed] = GENERATE(std::pair{17, 2}, std::pair{4, 1});
    for (int i = 0; i < 6; ++i)
        add(QString("%1.pdf").arg(i));
    options.generatedList = path("list.csv");
    options.memoryMib = budget;
    int working = 0;
    int most = 0;
    listener.changed = [&](std::size_t, const BatchItem& item) {
        working += item.state == State::Working ? 1 : -1;
        most = std::max(most, working);
    };
    CHECK(run().done == 6);
    CHECK(most >= 1);
    CHECK(most <= allowed);
}

TEST_CASE_METHOD(BatchDesk, "Only several files under one password share its hash") {
    const auto shared = [&](const char* name) {
        return inspect(path(name)).keySlots.at(0).sharedSalt;
    };
    add("alone.pdf");
    REQUIRE(run().done == 1);
    CHECK_FALSE(shared("alone.encrypted.pdf"));
    add("a.pdf");
    add("b.pdf");
    REQUIRE(run().done == 2);
    CHECK(shared("a.encrypted.pdf"));
    items = itemsOfList(
        readListEntries(put("list.csv", "file,password,output\na.pdf,x,1.pdf\nb.pdf,x,2.pdf")));
    REQUIRE(run().done == 2);
    CHECK_FALSE(shared("1.pdf"));
    CHECK_FALSE(shared("2.pdf"));

    items = {{path("a.encrypted.pdf")}, {path("alone.encrypted.pdf")}};
    options.credentials = knowing("user");
    REQUIRE(run(Verb::Change).done == 2);
    CHECK(shared("a.encrypted.pdf"));
    CHECK_FALSE(shared("alone.encrypted.pdf"));
}

#ifdef Q_OS_LINUX
TEST_CASE_METHOD(BatchDesk, "No result replaces another on a disk that ignores case") {
    add("A.pdf");
    add("a.pdf");
    options.destination.replace = true;
    control.threads = 1;
    // As on such a disk, each of the two outputs is there as soon as the other is.
    const auto alias = [&] { QFile::link(path("A.encrypted.pdf"), path("a.encrypted.pdf")); };
    listener.changed = [&](std::size_t index, const BatchItem& item) {
        if (index == 0 && item.state == State::Done)
            alias();
    };
    CHECK(countsOf(run()) == Counts{.done = 1, .failed = 1});
    CHECK(opened("A.encrypted.pdf").contains("A.pdf"));
}
#endif

TEST_CASE_METHOD(BatchDesk, "A cancelled run leaves whole results, and the next does the rest") {
    for (int i = 0; i < 20; ++i)
        add(QString("%1.pdf").arg(i));
    std::atomic<bool> cancel = false;
    control.cancel = &cancel;
    listener.changed = [&](std::size_t, const BatchItem& item) {
        cancel = cancel || item.state == State::Done;
    };
    const BatchSummary first = run();
    CHECK(first.cancelled >= 16);
    CHECK(first.done + first.cancelled == 20);
    CHECK(tree().split(u' ').size() == 20 + first.done);
    for (const BatchItem& item : items)
        if (item.state == State::Done)
            CHECK(opened(shownName(item.destination.path)) == readFile(item.input));
    listener.changed = {};
    cancel = false;
    CHECK(run().done == first.cancelled);
}

TEST_CASE_METHOD(BatchDesk, "What a listener throws stops the run") {
    for (int i = 0; i < 20; ++i)
        add(QString("%1.pdf").arg(i));
    listener.progress = [](std::size_t, int) { throw Error(Cause::Usage, "enough"); };
    CHECK_THROWS_WITH(run(), "enough");
    CHECK(items.back().state == State::Waiting);
}

TEST_CASE_METHOD(BatchDesk, "Of runs that race for one name, one succeeds") {
    constexpr int runners = 4;
    for (int round = 0; round < 40; ++round) {
        const QString name = path(QString::number(round));
        std::latch ready(runners);
        std::vector<std::optional<Error>> errors(runners);
        std::vector<std::thread> threads;
        threads.reserve(runners);
        for (int i = 0; i < runners; ++i) {
            threads.emplace_back([&, i] {
                PrivateFile file(name, false);
                file.write(QByteArray::number(i));
                ready.arrive_and_wait();
                errors[i] = errorFrom([&] { file.commit(); });
            });
        }
        for (std::thread& thread : threads)
            thread.join();
        const int winner = readFile(name).toInt();
        for (int i = 0; i < runners; ++i)
            REQUIRE((i == winner ? !errors[i]
                                 : errors[i] && errors[i]->cause() == Cause::OutputExists));
    }
}

#ifdef Q_OS_UNIX
TEST_CASE_METHOD(BatchDesk, "A file for printing is private before and after it has its name") {
    const auto others = QFile::ReadGroup | QFile::ReadOther;
    PrivateFile file(path("printed.pdf"), false);
    writeFile(file.draftPath(), "pages");
    CHECK_FALSE(QFile::permissions(file.draftPath()).testAnyFlags(others));
    CHECK_FALSE(pathExists(path("printed.pdf")));
    file.commit();
    CHECK(readFile(path("printed.pdf")) == "pages");
    CHECK_FALSE(QFile::permissions(path("printed.pdf")).testAnyFlags(others));
}
#endif

TEST_CASE_METHOD(BatchDesk, "Taken names are one question, asked before anything is written") {
    const auto [answer, expected] =
        GENERATE(std::pair{Answer::Kind::KeepBoth, "a.encrypted (2).pdf"},
                 std::pair{Answer::Kind::Replace, "a.encrypted.pdf"});
    for (const QString name : {"a", "b"}) {
        add(name + ".pdf");
        put(name + ".encrypted.pdf", "earlier");
    }
    add("c.pdf");
    answerWith(answer);
    bool early = false;
    listener.changed = [&](std::size_t, const BatchItem& item) {
        early |= item.state == State::Working && asked.empty();
    };
    CHECK(run().done == 3);
    CHECK_FALSE(early);
    REQUIRE(asked.size() == 1);
    CHECK(asked[0].items.size() == 2);
    CHECK(opened(expected).contains("a.pdf"));
    CHECK((readFile(path("a.encrypted.pdf")) == "earlier") == (answer == Answer::Kind::KeepBoth));
}

TEST_CASE_METHOD(BatchDesk, "Every answer that is offered works") {
    const QByteArray signedFile = readFile(sourceFile("tests/cases/signed.pdf"));
    const QByteArray input = GENERATE(true, false) ? signedFile : "%PDF-1.7\nnothing else\n";
    setInPlace(GENERATE(false, true));
    options.destination.replace = true;
    protection.cipher = Cipher::Aes256;
    add("in.pdf", input);
    answerWith(Answer::Kind::Skip);
    CHECK(run().skipped == 1);
    const std::vector<Answer::Kind> offered = asked.at(0).answers;
    CHECK(offered.front() == Answer::Kind::UseEnvelope);
    CHECK(offered.size() == (input == signedFile ? 2U : 1U));
    CHECK(asked[0].savesBeside == (input == signedFile && inPlace()));
    for (const Answer::Kind answer : offered) {
        items.clear();
        asked.clear();
        add("in.pdf", input);
        answerWith(answer);
        CHECK(run().done == 1);
        CHECK(asked.size() == 1);
        if (answer == Answer::Kind::UseEnvelope)
            CHECK(opened(shownName(items[0].destination.path)) == input);
        else
            CHECK(readFile(path("in.pdf")) == input);
    }
}

TEST_CASE_METHOD(BatchDesk, "A password that is asked for opens the other files too") {
    listener.askAtOnce = GENERATE(false, true);
    for (const QString name : {"a.pdf", "b.pdf", "c.pdf"})
        add(name, sealed(documentFor(name), "old"));
    answerWith(Answer::Kind::Unlock, std::make_shared<const Credentials>(knowing("old")));
    CHECK(run(Verb::Verify).done == 3);
    CHECK(asked.size() == 1);
}

TEST_CASE_METHOD(BatchDesk, "An original that the user could not get back is asked about") {
    const Identity key = Identity::generate();
    const bool toOthers = GENERATE(true, false);
    protection.passwordUnsaved = !toOthers;
    protection.recipients = {key.recipient()};
    if (toOthers)
        protection.userPassword.reset();
    options.destination.removeOriginal = true;
    add("a.pdf");
    const Findings hazards{toOthers ? Code::OnlyOthersCanOpen : Code::PasswordUnsaved};

    SECTION("with nobody to ask, it stays") {
        CHECK(run().exitStatus == 2);
        CHECK(items[0].error.value().hazards() == hazards);
        CHECK(tree() == "a.pdf");
    }
    SECTION("nor is it replaced") {
        setInPlace(true);
        CHECK(run().exitStatus == 2);
        CHECK(readFile(path("a.pdf")) == documentFor("a.pdf"));
    }
    SECTION("the answer is followed") {
        const bool remove = GENERATE(true, false);
        answerWith(remove ? Answer::Kind::Consent : Answer::Kind::KeepOriginals);
        CHECK(run().done == 1);
        CHECK(asked.at(0).hazard == Hazard::LockOut);
        CHECK(asked.at(0).items.at(0).error.value().hazards() == hazards);
        CHECK(pathExists(path("a.pdf")) != remove);
    }
    SECTION("with the user's own key there is no question") {
        options.credentials.ownKeys = {key.recipient()};
        answerWith(Answer::Kind::Skip);
        CHECK(run().done == 1);
        CHECK(tree() == "a.encrypted.pdf");
    }
}

TEST_CASE_METHOD(BatchDesk, "An original that does not add up goes only into an envelope") {
    const QByteArray damaged = documentFor("a").replace("startxref", "startxerf");
    setInPlace(GENERATE(false, true));
    options.destination.removeOriginal = true;
    add("a.pdf", damaged);
    protection.cipher = Cipher::Aes256;
    run();
    REQUIRE(readFile(path("a.pdf")) == damaged);

    items = {{path("a.pdf")}};
    protection.cipher = Cipher::Ascon;
    protection.envelope = GENERATE(true, false);
    options.destination.replace = true;
    REQUIRE(run().done == 1);
    CHECK(tree() == (inPlace() ? "a.pdf" : "a.encrypted.pdf"));
    CHECK(opened(tree()) == damaged);
}

TEST_CASE_METHOD(BatchDesk, "An original goes only after its last use has succeeded") {
    make("a.pdf");
    put("3.pdf", "earlier");
    items = itemsOfList(readListEntries(
        put("list.csv", "file,password,output\na.pdf,x,1.pdf\na.pdf,y,2.pdf\na.pdf,z,3.pdf\n")));
    options.destination.removeOriginal = true;
    answerWith(Answer::Kind::Skip);
    CHECK(run().done == 2);
    CHECK(pathExists(path("a.pdf")));
    answerWith(Answer::Kind::Replace);
    CHECK(run().done == 1);
    CHECK(tree() == "1.pdf 2.pdf 3.pdf list.csv");
    CHECK(opened("3.pdf", knowing("z")).contains("a.pdf"));
}

TEST_CASE_METHOD(BatchDesk, "No output replaces the list that names it") {
    make("a.pdf");
    const QByteArray rows = "file,password,output\na.pdf,x,list.pdf\n";
    items = itemsOfList(readListEntries(put("list.pdf", rows)));
    options.destination.replace = true;
    CHECK(run().listRefusal.has_value());
    CHECK(readFile(path("list.pdf")) == rows);
}
