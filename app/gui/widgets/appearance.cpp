#include "widgets/appearance.h"

#include "widgets/flat_style.h"

#include <QApplication>
#include <QSettings>

namespace featherlock::gui {
namespace {

constexpr auto coloursSetting = "window/colours";

void applyColours() {
    const Colours colours = chosenColours();
    QApplication::setPalette(colours == Colours::System ? QPalette()
                                                        : ownPalette(colours == Colours::Dark));
    // Some dark themes leave hints in fields black.
    if (QPalette palette; palette.placeholderText().color().lightness() < 64 &&
                          palette.base().color().lightness() < 128) {
        palette.setColor(QPalette::PlaceholderText, Qt::gray);
        QApplication::setPalette(palette);
    }
}

} // namespace

void dressApplication() {
    QApplication::setStyle(new FlatStyle);
    applyColours();
}

Colours chosenColours() {
    const QString name = QSettings().value(coloursSetting).toString();
    return name == "light" ? Colours::Light : (name == "dark" ? Colours::Dark : Colours::System);
}

void chooseColours(Colours colours) {
    QSettings().setValue(coloursSetting,
                         QStringList{"system", "light", "dark"}.at(static_cast<int>(colours)));
    applyColours();
}

QPalette ownPalette(bool dark) {
    const QColor window(dark ? 0x25282d : 0xf5f6f8);
    const QColor base(dark ? 0x1a1c20 : 0xffffff);
    const QColor button(dark ? 0x33373e : 0xffffff);
    const QColor text(dark ? 0xe8eaed : 0x1d2127);
    const QColor accent(dark ? 0x2f74cf : 0x1f66c1);
    QPalette palette(text, button, blend(window, Qt::white, 0.1), blend(window, Qt::black, 0.3),
                     blend(window, text, 0.3), text, Qt::white, base, window);
    palette.setColor(QPalette::AlternateBase, blend(base, text, 0.03));
    palette.setColor(QPalette::Highlight, accent);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::PlaceholderText, blend(base, text, 0.58));
    for (const auto role : {QPalette::Link, QPalette::LinkVisited})
        palette.setColor(role, dark ? accent.lighter(150) : accent);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, blend(window, text, 0.42));
    for (const auto role : {QPalette::Base, QPalette::Button})
        palette.setColor(QPalette::Disabled, role, window);
    return palette;
}

QColor blend(const QColor& colour, const QColor& other, double share) {
    const auto mix = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return {mix(colour.red(), other.red()), mix(colour.green(), other.green()),
            mix(colour.blue(), other.blue())};
}

} // namespace featherlock::gui
