#include "viewer/pages/links.h"

#include <QCoreApplication>
#include <QUrlQuery>

namespace featherlock::gui {

std::optional<QUrl> openableUrl(const Address& address) {
    constexpr int maxLength = 2000;
    const QString text = address.text.trimmed();
    QUrl url(text);
    if (!url.isValid() || text.size() > maxLength)
        return {};
    if ((url.scheme() == "http" || url.scheme() == "https") && !url.host().isEmpty())
        return url;
    if (url.scheme() != "mailto")
        return {};
    static const QStringList harmless{"to", "cc", "bcc", "subject", "body"};
    auto fields = QUrlQuery(url).queryItems(QUrl::FullyEncoded);
    fields.removeIf(
        [](const auto& field) { return !harmless.contains(field.first, Qt::CaseInsensitive); });
    QUrlQuery query;
    query.setQueryItems(fields);
    url.setQuery(query);
    return url;
}

QString describe(const Target& target) {
    if (const auto* place = std::get_if<Place>(&target))
        return QCoreApplication::translate("Links", "Go to page %1").arg(place->page + 1);
    if (const auto* attachment = std::get_if<Attachment>(&target))
        return QCoreApplication::translate("Links", "Save “%1”").arg(attachment->name);
    if (const auto* note = std::get_if<Note>(&target))
        return note->text;
    if (const auto* address = std::get_if<Address>(&target)) {
        // Encoded, so that look-alike letters and direction marks cannot disguise the host.
        if (const auto url = openableUrl(*address))
            return url->toString(QUrl::FullyEncoded);
        return QCoreApplication::translate(
            "Links", "Featherlock opens only http, https and mailto links, and this is not one.");
    }
    return QCoreApplication::translate(
        "Links",
        "This link would run a script or open another file, which Featherlock never does.");
}

} // namespace featherlock::gui
