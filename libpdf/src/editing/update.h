#pragma once

#include "document/layout.h"

#include <map>

namespace featherlock::editing {

/// New and changed objects, to follow a plain file that adds up (ISO 32000-2, 7.5.6).
class Update {
public:
    Update(const Layout& layout, const ObjectIndex& document);

    const ObjectIndex& document() const { return document_; }
    bool empty() const { return objects_.empty(); }

    /// For an object that is `put` later.
    ObjectId reserve();
    void put(ObjectId id, std::string text);
    ObjectId add(std::string text);
    /// `entries` have no brackets around them.
    ObjectId addStream(const std::string& entries, std::string_view data);
    /// A form XObject that draws within `box`.
    ObjectId addDrawing(const std::string& box, const std::string& entries, std::string_view data);
    /// Gives a dictionary's entry a value that is already spelled. An empty one removes the entry.
    void set(ObjectId id, std::string_view key, const std::string& value);

    /// What is to be appended to the file.
    std::string bytes() const;

private:
    struct Body {
        std::uint16_t generation = 0;
        std::string text;
    };

    const Layout& layout_;
    const ObjectIndex& document_;
    std::map<std::uint32_t, Body> objects_;
    std::uint32_t lastNumber_;
};

/// A dictionary with one entry changed, as by `Update::set`.
std::string withEntry(const Value& dictionary, std::string_view key, const std::string& value);

} // namespace featherlock::editing
