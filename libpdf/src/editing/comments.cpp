#include "editing/comments.h"

#include "base/faults.h"
#include "syntax/text_string.h"

#include <QDateTime>

#include <algorithm>
#include <set>

namespace featherlock::editing {
namespace {

constexpr std::string_view markerYellow = "1 .86 .2";

QRectF boundsOf(const QList<QPointF>& points) {
    const auto [left, right] = std::ranges::minmax(points, {}, &QPointF::x);
    const auto [low, high] = std::ranges::minmax(points, {}, &QPointF::y);
    return {QPointF(left.x(), low.y()), QPointF(right.x(), high.y())};
}

std::string spellPoint(QPointF point) {
    return spellNumbers({point.x(), point.y()});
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
            quadrilaterals += spellPoint(corner);
        const QRectF box = boundsOf(four);
        drawing += spellNumbers({box.x(), box.y(), box.width(), box.height()}) + "re\n";
        corners << four;
    }
    const std::string box = spellRectangle(boundsOf(corners));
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
           spellRectangle(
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
        throw Error(Cause::Usage, Text::tr("A highlight or a note needs a place on its page."));
    if (comment.text.size() > Editor::longestText)
        throw Error(Cause::Usage,
                    Text::tr("A note takes at most %1 characters.").arg(Editor::longestText));
    const PageSpace space(update.document(), page);
    const std::string entries = comment.kind == Comment::Kind::Highlight
                                    ? highlightEntries(update, space, comment.areas)
                                    : noteEntries(update, space, comment.areas.first());
    const QString now = QDateTime::currentDateTimeUtc().toString("'D:'yyyyMMddHHmmss'Z'");
    return update.add("<</Type/Annot" + entries + "/F 4/C[" + std::string(markerYellow) + "]/P " +
                      page.id.reference() + "/M" + spellText(now) + "/Contents" +
                      spellText(comment.text) + ">>");
}

/// The annotations that go with the comments that are to be removed from a page.
std::set<std::uint32_t> leaving(const ObjectIndex& document, const std::vector<Page>& pages,
                                int page, const std::vector<Comment>& removed) {
    std::set<std::uint32_t> numbers;
    auto present = commentsOn(document, pages, page);
    for (const Comment& comment : removed) {
        if (comment.page != page)
            continue;
        const auto found =
            std::ranges::find(present, comment, &std::pair<ObjectId, Comment>::second);
        if (found == present.end())
            throw Error(Cause::Usage, Text::tr("The highlight or note that was to be removed is "
                                               "not in the document."));
        numbers.insert(found->first.number);
        numbers.insert(
            Dictionary(document.find(found->first.number)->value())["Popup"].target().number);
        present.erase(found);
    }
    numbers.erase(0);
    return numbers;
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
        if ((!highlight && !entries["Subtype"].isName("Text")) ||
            (document.resolve(entries["F"]).integer().value_or(0) & locked) != 0)
            continue;
        found.emplace_back(id, Comment{highlight ? Comment::Kind::Highlight : Comment::Kind::Note,
                                       page,
                                       {space.toShown(rectangleOf(document, entries["Rect"]))},
                                       decodeText(document.resolve(entries["Contents"]).bytes())});
    }
    return found;
}

void changeComments(Update& update, const std::vector<Page>& pages, const Edits& edits) {
    const ObjectIndex& document = update.document();
    std::set<int> touched;
    for (const std::vector<Comment>* comments : {&edits.added, &edits.removed}) {
        for (const Comment& comment : *comments)
            touched.insert(comment.page);
    }
    for (const int number : touched) {
        if (number < 0 || number >= std::ssize(pages))
            throw Error(Cause::Usage, Text::tr("The document has no page %1.").arg(number + 1LL));
        const Page& page = pages.at(number);
        const std::set<std::uint32_t> gone = leaving(document, pages, number, edits.removed);
        // The page gets a list of its own, since the one that it has may be shared.
        std::string list;
        for (const Value& item :
             document.at(document.find(page.id.number)->value(), "Annots").items()) {
            if (!gone.contains(item.target().number))
                (list += item.text) += ' ';
        }
        for (const ObjectId id : annotationsOf(document, page)) {
            if (gone.contains(id.number))
                update.put(id, "null");
        }
        for (const Comment& comment : edits.added) {
            if (comment.page == number)
                list += addComment(update, page, comment).reference() + ' ';
        }
        update.set(page.id, "Annots", '[' + list + ']');
    }
}

} // namespace featherlock::editing
