#include "base/faults.h"
#include "editing/field_appearance.h"
#include "editing/form.h"
#include "editing/old_copies.h"
#include "syntax/text_string.h"

#include <QHash>

#include <algorithm>
#include <set>

namespace featherlock::editing {
namespace {

bool isButton(const FormField& field) {
    return field.kind == FormField::Kind::CheckBox || field.kind == FormField::Kind::RadioButton;
}

/// Why the boxes of one field do not take a value, or nothing.
std::optional<Finding> objectionTo(const QString& name, const QStringList& value,
                                   const std::vector<const Widget*>& boxes) {
    if (boxes.empty())
        return Finding(Code::NoSuchField, {name});
    const FormField& field = boxes.front()->shown;
    if (std::ranges::any_of(boxes, [](const Widget* box) { return box->shown.readOnly; }))
        return Finding(Code::FieldReadOnly, {name});
    if (value.size() > 1 && !(field.kind == FormField::Kind::List && field.multiple))
        return Finding(Code::FieldTakesOneValue, {name});
    for (const QString& text : value) {
        const auto offers = [&](const Widget* box) {
            return isButton(field) ? box->shown.onValue == text
                                   : std::ranges::count(box->shown.options, text,
                                                        &FormField::Option::value) != 0;
        };
        if (std::ranges::any_of(boxes, offers))
            continue;
        if (field.kind != FormField::Kind::Text && !field.takesAnyText)
            return Finding(Code::NoSuchChoice, {name});
        if (text.toUcs4().size() > field.maxCharacters)
            return Finding(Code::FieldTextTooLong, field.maxCharacters, {name});
        if (text.contains(u'\n') && !field.multiple)
            return Finding(Code::FieldTakesOneLine, {name});
    }
    return {};
}

void tick(Update& update, const Widget& widget, const QStringList& value) {
    const std::string state = serializeName(value.value(0, "Off").toLatin1().toStdString());
    const bool on = value.contains(widget.shown.onValue);
    update.set(widget.field, "V", state);
    update.set(widget.id, "AS", on ? state : "/Off");
    const ObjectIndex& document = update.document();
    const Value states =
        document.at(document.at(document.find(widget.id.number)->value(), "AP"), "N");
    if (on && Dictionary(states)[widget.shown.onValue.toLatin1().toStdString()].isNull())
        update.set(widget.id, "AP",
                   "<</N<<" + state + ' ' + drawTick(update, widget, true).reference() + "/Off " +
                       drawTick(update, widget, false).reference() + ">>>>");
}

void redraw(Update& update, const Widget& widget, const QStringList& value) {
    update.set(widget.id, "AP", "<</N " + drawEntry(update, widget, value).reference() + ">>");
}

void write(Update& update, const Widget& widget, const QStringList& value) {
    std::string spelled;
    std::string chosen;
    for (const QString& text : value)
        spelled += serializeText(text);
    const std::vector<FormField::Option>& options = widget.shown.options;
    for (std::size_t i = 0; i < options.size(); ++i) {
        if (value.contains(options[i].value))
            chosen += std::to_string(i) + ' ';
    }
    // An entry that was only removed would let a parent's value through.
    update.set(widget.field, "V",
               value.size() > 1 ? '[' + spelled + ']' : (spelled.empty() ? "()" : spelled));
    update.set(widget.field, "I", chosen.empty() ? chosen : '[' + chosen + ']');
    update.set(widget.field, "RV", {});
    if (widget.id != widget.field)
        update.set(widget.id, "V", {});
    redraw(update, widget, value);
}

/// The resources of a widget's appearance, if they are an object with fonts that we made. Otherwise
/// 0.
ObjectId ownFontsOf(const ObjectIndex& document, const Widget& widget) {
    const Value look =
        document.at(document.at(document.find(widget.id.number)->value(), "AP"), "N");
    const Value resources = Dictionary(look)["Resources"];
    const Value font = document.at(document.at(resources, "Font"), "F0");
    return document.at(document.at(font, "CharProcs"), "c1").isNull() ? ObjectId()
                                                                      : resources.target();
}

/// Release 1.1.0 gave all the fields of one save the same fonts. These list the letters of each
/// entry in order, and stay in the file for as long as any of those fields uses them.
void redrawFieldsSharingFonts(Update& update, const std::vector<Widget>& widgets,
                              const QMap<QString, QStringList>& entries) {
    std::set<std::uint32_t> oldFonts;
    for (const Widget& widget : widgets) {
        if (!entries.contains(widget.shown.name))
            continue;
        const ObjectId fonts = ownFontsOf(update.document(), widget);
        if (fonts.number != 0 && !update.isSigned(fonts))
            oldFonts.insert(fonts.number);
    }
    for (const Widget& widget : widgets) {
        if (oldFonts.empty() || entries.contains(widget.shown.name) ||
            !oldFonts.contains(ownFontsOf(update.document(), widget).number))
            continue;
        redraw(update, widget, widget.shown.value);
    }
}

void removeXfa(Update& update) {
    const ObjectIndex& document = update.document();
    const Value form = Dictionary(document.catalog())["AcroForm"];
    if (form.kind == Kind::Reference)
        update.set(form.target(), "XFA", {});
    else
        update.set(document.root, "AcroForm", withEntry(form, "XFA", {}));
    update.set(document.root, "NeedsRendering", {});
}

} // namespace

Findings fillIn(Update& update, const std::vector<Widget>& widgets,
                const QMap<QString, QStringList>& entries) {
    if (entries.isEmpty())
        return {};
    QHash<QString, std::vector<const Widget*>> fields;
    for (const Widget& widget : widgets) {
        if (entries.contains(widget.shown.name))
            fields[widget.shown.name].push_back(&widget);
    }
    OldTexts replaced;
    for (auto entry = entries.begin(); entry != entries.end(); ++entry) {
        const std::vector<const Widget*> boxes = fields.value(entry.key());
        std::vector<const Widget*> visible = boxes;
        std::erase_if(visible, [](const Widget* box) { return box->hidden; });
        if (const std::optional<Finding> objection =
                objectionTo(entry.key().simplified().left(200), entry.value(), visible))
            throw Error(*objection);
        std::set<std::uint32_t> erased;
        for (const Widget* box : boxes) {
            if (isButton(box->shown))
                continue;
            if (erased.insert(box->field.number).second)
                eraseCopiesOfValue(update, *box, entry.value());
            if (box->shown.value != entry.value())
                replaced[box->id.number] = box->shown.value;
        }
        for (const Widget* box : boxes) {
            if (isButton(box->shown))
                tick(update, *box, entry.value());
            else
                write(update, *box, entry.value());
        }
    }
    redrawFieldsSharingFonts(update, widgets, entries);
    eraseFromStructureTree(update, replaced, Annotations::Kept);

    Findings findings;
    const ObjectIndex& document = update.document();
    if (hasXfa(document)) {
        removeXfa(update);
        findings << Code::XfaLost;
    }
    if (!document.at(document.at(document.catalog(), "AcroForm"), "CO").items().empty())
        findings << Code::StaleTotals;
    return findings;
}

} // namespace featherlock::editing
