#include "base/faults.h"
#include "editing/form.h"
#include "editing/signatures.h"
#include "syntax/text_string.h"

#include <algorithm>

namespace featherlock::editing {
namespace {

/// The bits of /Ff (ISO 32000-2, tables 227, 229, 231 and 233).
enum FieldFlag : std::int64_t {
    ReadOnlyField = 1 << 0,
    MultilineField = 1 << 12,
    PasswordField = 1 << 13,
    RadioField = 1 << 15,
    PushButtonField = 1 << 16,
    ComboField = 1 << 17,
    EditField = 1 << 18,
    FileSelectField = 1 << 20,
    MultiSelectField = 1 << 21,
    CombField = 1 << 24,
};

/// A widget, and the fields above it.
class Lineage {
public:
    Lineage(const ObjectIndex& document, ObjectId widget) : document_(document) {
        constexpr std::size_t deepest = 64;
        for (const Object* object = document.find(widget.number);
             object && !object->isStream() && chain_.size() < deepest;
             object = document.find(chain_.back().second["Parent"].target().number))
            chain_.emplace_back(object->id, Dictionary(object->value()));
    }

    /// The nearest that has the entry gives it.
    Value operator[](std::string_view key) const {
        for (const auto& link : chain_) {
            if (const Value value = document_.resolve(link.second[key]); !value.isNull())
                return value;
        }
        return {};
    }

    Value orOfForm(std::string_view key) const {
        const Value own = (*this)[key];
        return own.isNull() ? document_.at(document_.at(document_.catalog(), "AcroForm"), key)
                            : own;
    }

    /// The nearest with a name.
    ObjectId field() const {
        const auto named = std::ranges::find_if(
            chain_, [](const auto& link) { return !link.second["T"].isNull(); });
        return (named == chain_.end() ? chain_.front() : *named).first;
    }

    QString name() const {
        QStringList parts;
        for (const auto& link : chain_) {
            if (const Value part = document_.resolve(link.second["T"]); !part.isNull())
                parts.prepend(decodeText(part.bytes()));
        }
        return parts.isEmpty() ? '.' + QString::number(field().number) : parts.join(u'.');
    }

private:
    const ObjectIndex& document_;
    std::vector<std::pair<ObjectId, Dictionary>> chain_;
};

std::optional<FormField::Kind> kindOfField(const Value& type, std::int64_t flags) {
    using enum FormField::Kind;
    // What is typed into a password field must never be stored in the file.
    if (type.isName("Tx") && (flags & (PasswordField | FileSelectField)) == 0)
        return Text;
    if (type.isName("Btn") && (flags & PushButtonField) == 0)
        return (flags & RadioField) != 0 ? RadioButton : CheckBox;
    if (type.isName("Ch"))
        return (flags & ComboField) != 0 ? DropDown : List;
    return {};
}

QString stateNamed(const Value& name) {
    return QString::fromLatin1(QByteArray::fromStdString(name.name()));
}

void readButton(const ObjectIndex& document, const Value& widget, const Lineage& field,
                FormField& shown) {
    const Value normal = Dictionary(document.at(widget, "AP"))["N"];
    const Object* single = document.find(normal.target().number);
    const Dictionary states(single && single->isStream() ? Value() : document.resolve(normal));
    shown.onValue = "Yes";
    for (const Dictionary::Entry& state : states.entries()) {
        if (!state.key.isName("Off"))
            shown.onValue = stateNamed(state.key);
    }
    const Value value = field["V"].kind == Kind::Name ? field["V"] : document.at(widget, "AS");
    if (value.kind == Kind::Name && !value.isName("Off"))
        shown.value << stateNamed(value);
}

void readText(const ObjectIndex& document, const Lineage& field, FormField& shown) {
    const auto textOf = [&](const Value& value) {
        return decodeText(document.resolve(value).bytes());
    };
    for (const Value& item : field["V"].items()) {
        // A value in a stream is not read, and so must not be typed over.
        shown.readOnly |= item.kind == Kind::Dictionary;
        if (const QString text = textOf(item); !text.isEmpty())
            shown.value << text;
    }
    for (const Value& option : field["Opt"].items()) {
        const std::vector<Value> pair = document.resolve(option).items();
        if (shown.kind != FormField::Kind::Text)
            shown.options.push_back(
                pair.empty() ? FormField::Option()
                             : FormField::Option{textOf(pair.front()), textOf(pair.back())});
    }
}

std::optional<Widget> readWidget(const ObjectIndex& document, ObjectId id, const PageSpace& space) {
    const Value annotation = document.find(id.number)->value();
    if (!document.at(annotation, "Subtype").isName("Widget"))
        return {};
    const Lineage field(document, id);
    const std::int64_t flags = field["Ff"].integer().value_or(0);
    const std::optional<FormField::Kind> kind = kindOfField(field["FT"], flags);
    const QRectF area = rectangleOf(document, Dictionary(annotation)["Rect"]);
    if (!kind || area.isEmpty())
        return {};

    Widget widget;
    widget.id = id;
    widget.field = field.field();
    widget.hidden = isHidden(document, id);
    widget.alignment =
        static_cast<int>(std::clamp<std::int64_t>(field.orOfForm("Q").integer().value_or(0), 0, 2));
    widget.defaultAppearance = field.orOfForm("DA").bytes();
    FormField& shown = widget.shown;
    shown.kind = *kind;
    shown.name = field.name();
    shown.title = decodeText((field["TU"].isNull() ? field["T"] : field["TU"]).bytes());
    shown.area = space.toShown(area);
    shown.readOnly = (flags & ReadOnlyField) != 0;
    const bool text = kind == FormField::Kind::Text;
    shown.multiple = text ? (flags & MultilineField) != 0
                          : kind == FormField::Kind::List && (flags & MultiSelectField) != 0;
    shown.takesAnyText = kind == FormField::Kind::DropDown && (flags & EditField) != 0;
    const std::int64_t maximum = text ? field["MaxLen"].integer().value_or(0) : 0;
    const bool limited = maximum > 0 && maximum < Edits::maxTextLength;
    shown.maxCharacters = limited ? static_cast<int>(maximum) : Edits::maxTextLength;
    widget.comb = limited && (flags & CombField) != 0 && !shown.multiple;
    if (field["FT"].isName("Btn"))
        readButton(document, annotation, field, shown);
    else
        readText(document, field, shown);
    return widget;
}

/// About the bytes that it takes. Boxes may share a long list, and then each has a copy.
std::size_t weightOf(const Widget& widget) {
    const FormField& shown = widget.shown;
    qsizetype characters = shown.name.size() + shown.title.size() + shown.onValue.size();
    for (const QString& value : shown.value)
        characters += value.size();
    for (const FormField::Option& option : shown.options)
        characters += option.value.size() + option.title.size();
    return sizeof widget + widget.defaultAppearance.size() +
           2 * static_cast<std::size_t>(characters) +
           (shown.value.size() + shown.options.size()) * sizeof(FormField::Option);
}

} // namespace

std::vector<Widget> widgetsOf(const ObjectIndex& document, const std::vector<Page>& pages,
                              const OperationContext& context) {
    constexpr std::size_t maxMib = 128;
    std::size_t weight = 0;
    const FieldLocks locks(document);
    std::vector<Widget> widgets;
    for (std::size_t number = 0; number < pages.size(); ++number) {
        const PageSpace space(document, pages[number]);
        for (const ObjectId id : annotationsOf(document, pages[number])) {
            context.checkCancel();
            if (std::optional<Widget> widget = readWidget(document, id, space)) {
                weight += weightOf(*widget);
                if (weight > maxMib << 20)
                    throw Error({Code::FormTooLarge, {QString::number(maxMib)}});
                widget->shown.page = static_cast<int>(number);
                widget->shown.readOnly |= locks.covers(widget->shown.name);
                widgets.push_back(std::move(*widget));
            }
        }
    }
    return widgets;
}

bool hasXfa(const ObjectIndex& document) {
    return !document.at(document.at(document.catalog(), "AcroForm"), "XFA").isNull();
}

} // namespace featherlock::editing
