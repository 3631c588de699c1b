#include "editing/comments.h"

#include "base/faults.h"
#include "editing/old_copies.h"
#include "syntax/text_string.h"

#include <QDateTime>

#include <algorithm>
#include <map>

namespace featherlock::editing {
namespace {

constexpr std::string_view markerYellow = "1 .86 .2";

QRectF boundsOf(const QList<QPointF>& points) {
    const auto [left, right] = std::ranges::minmax(points, {}, &QPointF::x);
    const auto [low, high] = std::ranges::minmax(points, {}, &QPointF::y);
    return {QPointF(left.x(), low.y()), QPointF(right.x(), high.y())};
}

std::string serializePoint(QPointF point) {
    return serializeNumbers({point.x(), point.y()});
}

// The corners are in the order that readers expect, which is not the one that the standard gives.
std::string highlightEntries(Update& update, const PageSpace& space, const QList<QRectF>& areas) {
    QList<QPointF> corners;
    std::string quadrilaterals;
    std::string drawing = "/Marker gs " + std::string(markerYellow) + " rg\n";
    for (const QRectF& area : areas) {
        const QList<QPointF> four{space.fromShown(area.topLeft()), space.fromShown(area.topRight()),
                                  space.fromShown(area.bottomLeft()),
                                  space.fromShown(area.bottomRight())};
        for (const QPointF corner : four)
            quadrilaterals += serializePoint(corner);
        const QRectF box = boundsOf(four);
        drawing += serializeNumbers({box.x(), box.y(), box.width(), box.height()}) + "re\n";
        corners << four;
    }
    const std::string box = serializeRectangle(boundsOf(corners));
    const ObjectId look = update.addDrawing(
        box, "/Resources<</ExtGState<</Marker<</BM/Multiply>>>>>>", drawing + "f\n");
    return "/Subtype/Highlight/Rect" + box + "/QuadPoints[" + quadrilaterals + "]/AP<</N " +
           look.reference() + ">>";
}

std::string noteEntries(Update& update, const PageSpace& space, const QRectF& area) {
    const ObjectId look =
        update.addDrawing("[0 0 20 20]", "/Resources<<>>",
                          std::string(markerYellow) + " rg .4 .33 0 RG 1 1 18 18 re B 5 14 m 15 14 "
                                                      "l 5 10 m 15 10 l 5 6 m 11 6 l S\n");
    return "/Subtype/Text/Name/Note/Rect" +
           serializeRectangle(
               boundsOf({space.fromShown(area.topLeft()), space.fromShown(area.bottomRight())})) +
           "/AP<</N " + look.reference() + ">>";
}

/// It names no author.
ObjectId addComment(Update& update, const Page& page, const Comment& comment) {
    const QRectF nearPage(-1, -1, 3, 3);
    const auto astray = [&](const QRectF& area) {
        return !nearPage.contains(area.topLeft()) || !nearPage.contains(area.bottomRight());
    };
    if (comment.areas.isEmpty() || std::ranges::any_of(comment.areas, astray))
        throw Error(Code::CommentHasNoPlace);
    if (comment.text.size() > Edits::maxTextLength)
        throw Error({Code::NoteTooLong, Edits::maxTextLength});
    const PageSpace space(update.document(), page);
    const std::string entries = comment.kind == Comment::Kind::Highlight
                                    ? highlightEntries(update, space, comment.areas)
                                    : noteEntries(update, space, comment.areas.first());
    const QString now = QDateTime::currentDateTimeUtc().toString("'D:'yyyyMMddHHmmss'Z'");
    return update.add("<</Type/Annot" + entries + "/F 4/C[" + std::string(markerYellow) + "]/P " +
                      page.id.reference() + "/M" + serializeText(now) + "/Contents" +
                      serializeText(comment.text) + ">>");
}

/// The annotation that this one is a reply to, or is the pop-up window of. Object 0 if none.
std::uint32_t ownerOf(const ObjectIndex& document, const Dictionary& annotation) {
    const bool popup = document.resolve(annotation["Subtype"]).isName("Popup");
    return annotation[popup ? "Parent" : "IRT"].target().number;
}

/// Adds their replies and pop-up windows, which repeat or quote their text.
void addDependents(const ObjectIndex& document, std::set<std::uint32_t>& annotations) {
    std::multimap<std::uint32_t, std::uint32_t> dependents;
    std::set<std::uint32_t> popups;
    for (const Object& object : document.objects) {
        if (document.at(object.value(), "Subtype").isName("Popup"))
            popups.insert(object.id.number);
    }
    for (const Object& object : document.objects) {
        const Dictionary entries(object.value());
        if (const std::uint32_t owner = ownerOf(document, entries))
            dependents.emplace(owner, object.id.number);
        if (const std::uint32_t popup = entries["Popup"].target().number; popups.contains(popup))
            dependents.emplace(object.id.number, popup);
    }
    for (std::vector waiting(annotations.begin(), annotations.end()); !waiting.empty();) {
        const auto [first, last] = dependents.equal_range(waiting.back());
        waiting.pop_back();
        for (auto dependent = first; dependent != last; ++dependent) {
            if (annotations.insert(dependent->second).second)
                waiting.push_back(dependent->second);
        }
    }
}

} // namespace

std::vector<std::pair<ObjectId, Comment>> commentsOn(const ObjectIndex& document,
                                                     const std::vector<Page>& pages, int page) {
    constexpr std::int64_t locked = 64 | 128; // ReadOnly and Locked, in ISO 32000-2, table 167.
    std::vector<std::pair<ObjectId, Comment>> found;
    if (page < 0 || page >= std::ssize(pages))
        return found;
    const PageSpace space(document, pages.at(page));
    for (const ObjectId id : annotationsOf(document, pages.at(page))) {
        const Dictionary entries(document.find(id.number)->value());
        const bool highlight = entries["Subtype"].isName("Highlight");
        if ((!highlight && !entries["Subtype"].isName("Text")) || isHidden(document, id) ||
            (document.resolve(entries["F"]).integer().value_or(0) & locked) != 0)
            continue;
        found.emplace_back(id, Comment{highlight ? Comment::Kind::Highlight : Comment::Kind::Note,
                                       page,
                                       {space.toShown(rectangleOf(document, entries["Rect"]))},
                                       decodeText(document.resolve(entries["Contents"]).bytes())});
    }
    return found;
}

std::set<std::uint32_t> annotationsToRemove(const ObjectIndex& document,
                                            const std::vector<Page>& pages,
                                            const std::vector<Comment>& removed) {
    std::set<std::uint32_t> numbers;
    std::map<int, std::vector<std::pair<ObjectId, Comment>>> byPage;
    for (const Comment& comment : removed) {
        if (!byPage.contains(comment.page))
            byPage[comment.page] = commentsOn(document, pages, comment.page);
        auto& present = byPage[comment.page];
        const auto found =
            std::ranges::find(present, comment, &std::pair<ObjectId, Comment>::second);
        if (found == present.end())
            throw Error(Code::CommentNotFound);
        numbers.insert(found->first.number);
        present.erase(found);
    }
    if (!numbers.empty())
        addDependents(document, numbers);
    return numbers;
}

void changeComments(Update& update, const std::vector<Page>& pages, const Edits& edits) {
    const ObjectIndex& document = update.document();
    const std::set<std::uint32_t> gone = annotationsToRemove(document, pages, edits.removed);
    OldTexts texts;
    for (const std::uint32_t number : gone) {
        const Object& annotation = *document.find(number);
        texts[number] << decodeText(document.at(annotation.value(), "Contents").bytes());
        // Whatever else refers to it then leads to nothing.
        update.put(annotation.id, "null");
    }
    eraseFromStructureTree(update, texts, Annotations::Removed);

    std::set<int> touched;
    for (const std::vector<Comment>* comments : {&edits.added, &edits.removed}) {
        for (const Comment& comment : *comments)
            touched.insert(comment.page);
    }
    for (const int number : touched) {
        if (number < 0 || number >= std::ssize(pages))
            throw Error({Code::NoSuchPage, {QString::number(number + 1LL)}});
        const Page& page = pages.at(number);
        // The page gets a list of its own, since the one that it has may be shared.
        std::string list;
        for (const Value& item :
             document.at(document.find(page.id.number)->value(), "Annots").items()) {
            if (!gone.contains(item.target().number) &&
                !gone.contains(ownerOf(document, Dictionary(item))))
                (list += item.text) += ' ';
        }
        for (const Comment& comment : edits.added) {
            if (comment.page == number)
                list += addComment(update, page, comment).reference() + ' ';
        }
        update.set(page.id, "Annots", '[' + list + ']');
    }
}

} // namespace featherlock::editing

namespace featherlock {

QRectF noteArea(QPointF point, QSizeF pageSize) {
    constexpr double side = 20;
    const QSizeF size(std::min(side / pageSize.width(), 1.0),
                      std::min(side / pageSize.height(), 1.0));
    return {{std::clamp(point.x(), 0.0, 1 - size.width()),
             std::clamp(point.y(), 0.0, 1 - size.height())},
            size};
}

} // namespace featherlock
