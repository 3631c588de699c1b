#pragma once

#include "syntax/value.h"

#include <functional>

namespace featherlock {

bool isHexDigit(char byte);
bool isBlank(char byte);

/// What a scan notices on its way.
struct ScanTally {
    /// If set, it gets the object number of each reference.
    std::vector<std::uint32_t>* references = nullptr;
    /// A word that is no value, or a dictionary's entry with no key. Copied as it is, it means to
    /// each reader what it did before.
    bool strays = false;
    /// How many signature dictionaries there were, with their /Contents in place or elsewhere.
    std::size_t signatures = 0;
    /// Where each signature dictionary's /Contents string starts.
    std::vector<const char*> signatureContents;
};

/// Finds where values start and end (ISO 32000-2, 7.2 and 7.3), without converting them. Throws
/// `Malformed`, or a limit's error for deep nesting.
class Scanner {
public:
    explicit Scanner(std::string_view text, ScanTally* tally = nullptr)
        : begin_(text.data()), at_(begin_), end_(begin_ + text.size()), tally_(tally) {}

    Value value() { return valueAt(0); }
    /// One string, name, bracket or run of regular characters.
    std::string_view token();
    /// An integer from 0 to `maximum`.
    std::int64_t count(std::int64_t maximum);
    /// Takes the keyword if it comes next.
    bool accept(std::string_view keyword);
    /// Passes white space and comments.
    bool atEnd();
    std::size_t position() const { return static_cast<std::size_t>(at_ - begin_); }

private:
    Value valueAt(int depth);
    Kind passWord();
    Kind passStrayWord(std::string_view word);
    bool passReferenceTail();
    void passArray(int depth);
    void passDictionary(int depth);
    void passLiteralString();
    void passHexString();
    void passRegular();
    void passBlanks();
    bool lookingAtPair(char bracket) const;

    const char* begin_;
    const char* at_;
    const char* end_;
    ScanTally* tally_;
};

/// Returns a string's new text. `part` counts an object's strings from 1.
using StringRewriter = std::function<std::string(const Value& string, std::uint32_t part)>;

/// Copies a value with each string rewritten, and one space for each run of blanks and comments.
std::string rewriteStrings(std::string_view text, const StringRewriter& rewrite);

/// Returns a reference's new text, which may be another kind of value.
using ReferenceRewriter = std::function<std::string(const Value& reference)>;

/// Copies a value, or a dictionary's entries, with each reference rewritten and all else as it is.
std::string rewriteReferences(std::string_view text, const ReferenceRewriter& rewrite);

} // namespace featherlock
