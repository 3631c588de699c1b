#include "document/recovery.h"

#include "base/faults.h"
#include "base/limit.h"
#include "document/completeness.h"
#include "document/structure_stream.h"

#include <map>
#include <set>

namespace featherlock {
namespace {

/// One version of an object, wherever it lies.
struct Version {
    XrefRow row;
    const FoundObject* holder = nullptr; ///< The object itself, or its object stream.
    std::size_t revision = 0;            ///< How many trailers come before it.
    bool listed = false;                 ///< Some section has exactly this row.
};

/// What the cross-reference sections that can still be read say of one object. Their offsets may
/// be wrong, but they know in which revision it last changed, and whether it was deleted.
struct History {
    XrefRow newest;
    bool wasInUse = false;
    std::size_t changedIn = 0;
};

class Recovery {
public:
    Recovery(ObjectIndex& document, const Layout& layout, const OperationContext& context)
        : document_(document), scan_(*layout.scan), xref_(layout.xref), context_(context) {}

    void run() {
        readSections();
        findVersions();
        chooseRows();
        indexObjects(document_, xref_, &scan_, context_);
        if (document_.at(document_.catalog(), "Pages").kind != Kind::Dictionary)
            throw Malformed(Code::NoPages);
        judge();
    }

private:
    using Place = std::tuple<std::uint32_t, std::uint64_t, XrefRow::Type>;
    static Place placeOf(const XrefRow& row) { return {row.number, row.place, row.type}; }

    void readSections() {
        ObjectIndex scratch;
        scratch.source = document_.source;
        for (std::size_t revision = 0; revision < scan_.trailers.size(); ++revision) {
            try {
                const XrefSection section =
                    readXrefSection(scratch, scan_.trailers[revision].section, context_);
                scratch.arena.charge(128 * section.rows.size());
                for (const XrefRow& row : section.rows)
                    note(row, revision);
            } catch (const ParseError&) {
                scratch.arena.charge(4096);
                sectionsRead_ = false;
            }
        }
    }

    void note(const XrefRow& row, std::size_t revision) {
        History& history = histories_[row.number];
        // 7.5.8.4: the table of a hybrid file calls free what its object streams hold.
        if (row.type == XrefRow::Free && history.newest.type == XrefRow::InContainer &&
            !Dictionary(scan_.trailers[revision].value)["Type"].isName("XRef"))
            return;
        if (history.wasInUse && placeOf(row) != placeOf(history.newest))
            history.changedIn = revision;
        history.newest = row;
        history.wasInUse |= row.type != XrefRow::Free;
        listed_.insert(placeOf(row));
    }

    void findVersions() {
        // An object stream's dictionary may refer to other objects, though never to one in an
        // object stream.
        ObjectIndex scratch;
        scratch.source = document_.source;
        scratch.decryptor = document_.decryptor;
        scratch.damage = document_.damage;
        for (const FoundObject& found : scan_.objects)
            offer({found.offset, found.id.number, found.id.generation, XrefRow::InFile}, found);
        for (const auto& [number, version] : versions_)
            scratch.objects.push_back({.id = version.holder->id,
                                       .text = version.holder->value.text,
                                       .kind = version.holder->value.kind});

        std::vector<const FoundObject*> containers;
        for (const auto& [number, version] : versions_) {
            if (version.holder->looksLikeObjectStream())
                containers.push_back(version.holder);
        }
        std::sort(containers.begin(), containers.end());
        for (const FoundObject* container : containers) {
            context_.checkCancel();
            const auto numbers = memberNumbers(scratch, *container);
            if (!numbers)
                document_.loss = Code::ObjectStreamGarbled;
            for (std::uint32_t index = 0; numbers && index < numbers->size(); ++index)
                offer({container->id.number, (*numbers)[index], index, XrefRow::InContainer},
                      *container);
        }
    }

    /// The latest revision wins. Within one, a version that is listed does, and else the last.
    void offer(const XrefRow& row, const FoundObject& holder) {
        const auto after = std::partition_point(
            scan_.trailers.begin(), scan_.trailers.end(),
            [&](const FoundTrailer& trailer) { return trailer.offset < holder.offset; });
        const Version version{row, &holder,
                              static_cast<std::size_t>(after - scan_.trailers.begin()),
                              listed_.contains(placeOf(row))};
        const auto rank = [](const Version& v) {
            return std::tuple(v.revision, v.listed, v.holder);
        };
        const auto [place, isNew] = versions_.emplace(row.number, version);
        if (isNew)
            document_.arena.charge(128);
        else if (rank(version) >= rank(place->second))
            place->second = version;
    }

    void chooseRows() {
        for (const auto& [number, version] : versions_) {
            const auto history = histories_.find(number);
            const bool outdated =
                history != histories_.end() && version.revision < history->second.changedIn;
            if (outdated && history->second.newest.type == XrefRow::Free)
                continue;
            if (outdated && placeOf(version.row) != placeOf(history->second.newest))
                document_.loss = Code::NewestVersionMissing;
            // An object stream may have lost its number to a later object.
            if (version.row.type == XrefRow::InContainer && !holdsItsNumber(*version.holder))
                document_.loss = Code::ObjectStreamMissing;
            else
                xref_.rows.push_back(version.row);
        }
        if (xref_.rows.size() > limit::objects)
            throw Error(Code::TooManyObjects);
        // An update may have deleted an object stream, and left what was in it listed.
        const Xref chosen = xref_;
        std::erase_if(xref_.rows, [&](const XrefRow& row) {
            return row.type == XrefRow::InContainer &&
                   !chosen.find(static_cast<std::uint32_t>(row.place));
        });
    }

    bool holdsItsNumber(const FoundObject& container) const {
        const Version& version = versions_.at(container.id.number);
        return version.holder == &container && version.row.type == XrefRow::InFile;
    }

    void judge() {
        std::optional<Finding>& loss = document_.loss;
        for (const std::uint32_t number : document_.danglingNumbers) {
            const auto history = histories_.find(number);
            if (history == histories_.end() ? !sectionsRead_
                                            : history->second.newest.type != XrefRow::Free)
                loss = Code::ObjectsMissing;
        }
        for (const auto& [number, version] : versions_) {
            if (version.holder->garbled && document_.find(version.holder->id.number))
                loss = Code::ObjectGarbled;
        }
        if (scan_.hasRemains)
            loss = Code::ObjectGarbled;
        if (!pageTreeResolves(document_))
            loss = Code::PagesMissing;
        if (scan_.lacksLastTrailer())
            loss = Code::CutShort;
    }

    ObjectIndex& document_;
    const ObjectScan& scan_;
    Xref xref_;
    const OperationContext& context_;
    std::map<std::uint32_t, History> histories_;
    std::set<Place> listed_;
    bool sectionsRead_ = true;
    std::map<std::uint32_t, Version> versions_;
};

} // namespace

void recoverObjects(ObjectIndex& document, const Layout& layout, const OperationContext& context) {
    Recovery(document, layout, context).run();
}

} // namespace featherlock
