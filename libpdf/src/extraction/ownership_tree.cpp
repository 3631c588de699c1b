#include "extraction/ownership_tree.h"

namespace featherlock::extraction {

std::size_t OwnershipTree::add(const Value& value, std::size_t parent) {
    const std::size_t position = nodes_[parent].kidCount++;
    nodes_.push_back({value, parent, position});
    return nodes_.size() - 1;
}

void OwnershipTree::assign(std::size_t node, int page) {
    if (page == noPage)
        return;
    if (nodes_[node].claims++ == 0)
        nodes_[node].page = page;
    byPage_[page].push_back(node);
}

void OwnershipTree::finish() {
    for (std::size_t node = nodes_.size() - 1; node != root; --node) {
        Node& parent = nodes_[nodes_[node].parent];
        parent.claims += nodes_[node].claims;
        if (nodes_[node].claims == 0)
            parent.pagelessKids.push_back(node);
    }
}

OwnershipTree::Selection OwnershipTree::select(std::span<const int> pages,
                                               Pageless pageless) const {
    Selection selection{{root, {}}};
    for (const int page : pages) {
        if (const auto own = byPage_.find(page); own != byPage_.end()) {
            for (const std::size_t node : own->second)
                ++selection[node].claims;
        }
    }
    // Both walks meet the nodes that they add, since a parent's number is below its kids'.
    for (auto at = std::prev(selection.end()); at->first != root; --at)
        selection[nodes_[at->first].parent].claims += at->second.claims;
    for (auto& [node, selected] : selection) {
        selected.whole = selected.claims == nodes_[node].claims;
        if (node != root)
            selection[nodes_[node].parent].kids.push_back(node);
        // A tree that names no page at all is whole, but is not these pages' own.
        const bool own = selected.whole && (node != root || selected.claims > 0);
        if (pageless == Pageless::All || (pageless == Pageless::UnderWholeNodes && own)) {
            for (const std::size_t kid : nodes_[node].pagelessKids)
                selection.try_emplace(kid);
        }
    }
    return selection;
}

} // namespace featherlock::extraction
