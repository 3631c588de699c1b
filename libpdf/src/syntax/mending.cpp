#include "syntax/mending.h"

#include "base/faults.h"
#include "base/limit.h"

namespace featherlock {
namespace {

class ValueMender {
public:
    ValueMender(Scanner& scanner, Arena& work) : scanner_(scanner), work_(work) {}

    /// Nothing, where no value starts.
    std::string value(int depth) {
        const std::string_view next = peek();
        if (next.empty() || next == "]" || next == ">>")
            return {};
        if (next != "[" && next != "<<")
            return atom();
        if (depth == limit::nesting)
            throw Error({Code::NestsTooDeep, limit::nesting});
        scanner_.token();
        return next == "[" ? array(depth + 1) : dictionary(depth + 1);
    }

    bool lostSomething = false;

private:
    /// The next token, or nothing at the object's end.
    std::string_view peek() {
        for (;;) {
            if (scanner_.atEnd())
                return {};
            Scanner ahead = scanner_;
            try {
                const std::string_view token = ahead.token();
                return token == "endobj" || token == "stream" || token == "obj" ? "" : token;
            } catch (const Malformed&) {
                lostSomething = true;
                scanner_ = ahead;
            }
        }
    }

    std::string atom() {
        Scanner ahead = scanner_;
        try {
            const Value found = ahead.value();
            scanner_ = ahead;
            return std::string(found.text);
        } catch (const Malformed&) {
            work_.charge(4096); // Throwing is slow, and a file of nothing else must still end soon.
            lostSomething = true;
            scanner_.token();
            return "null";
        }
    }

    void close(std::string_view bracket) {
        if (peek() == bracket)
            scanner_.token();
        else
            lostSomething = true;
    }

    std::string array(int depth) {
        std::string text = "[";
        for (std::string item; !(item = value(depth)).empty();)
            (text += item) += ' ';
        close("]");
        return text += ']';
    }

    std::string dictionary(int depth) {
        std::string text = "<<";
        for (std::string key; !(key = value(depth)).empty();) {
            if (!key.starts_with('/')) {
                lostSomething = true;
            } else if (const std::string entry = value(depth); !entry.empty()) {
                ((text += key) += ' ') += entry;
            }
        }
        close(">>");
        return text += ">>";
    }

    Scanner& scanner_;
    Arena& work_;
};

} // namespace

Mended mendedValue(Scanner& scanner, Arena& work) {
    const Scanner start = scanner;
    Mended mended;
    try {
        const Value value = scanner.value();
        mended = {std::string(value.text), value.kind};
    } catch (const Malformed&) {
        work.charge(4096 + scanner.position());
        scanner = start;
        ValueMender mender(scanner, work);
        mended.text = mender.value(0);
        if (mended.text.empty())
            mended.text = "null";
        mended.kind = Scanner(mended.text).value().kind;
        mended.lostSomething = mender.lostSomething;
    }
    work.charge(scanner.position());
    return mended;
}

} // namespace featherlock
