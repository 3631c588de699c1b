#include "featherlock/findings.h"

#include "base/faults.h"

#include <QRegularExpression>

#include <algorithm>

namespace featherlock {

QString Finding::text() const {
    // In one pass, since an argument is a user's text and may itself hold "%2".
    static const QRegularExpression placeholder("%([1-9])");
    const QString sentence = count < 0
                                 ? Text::tr(codeInfo(code).sentence)
                                 : Text::tr(codeInfo(code).sentence, nullptr,
                                            static_cast<int>(std::min<qint64>(count, INT_MAX)));
    QString text;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(sentence)) {
        text += sentence.sliced(copied, match.capturedStart() - copied) +
                arguments.value(match.captured(1).toInt() - 1);
        copied = match.capturedEnd();
    }
    return text + sentence.sliced(copied);
}

Findings& Findings::operator<<(const Finding& finding) {
    if (std::ranges::count(*this, finding) == 0)
        push_back(finding);
    return *this;
}

Findings& Findings::operator<<(const Findings& more) {
    for (const Finding& finding : more)
        *this << finding;
    return *this;
}

bool Findings::has(Code code) const {
    return std::ranges::count(*this, code, &Finding::code) != 0;
}

Findings Findings::ofKind(Hazard kind) const {
    Findings found;
    std::ranges::copy_if(*this, std::back_inserter(found),
                         [&](const Finding& finding) { return finding.traits().hazard == kind; });
    return found;
}

void Findings::remove(Code code) {
    std::erase_if(*this, [&](const Finding& finding) { return finding.code == code; });
}

bool Findings::keepOriginal() const {
    return std::ranges::any_of(*this,
                               [](const Finding& one) { return one.traits().keepsOriginal; });
}

QStringList Findings::texts() const {
    QStringList lines;
    for (const Finding& finding : *this)
        lines << finding.text();
    return lines;
}

Consent::Consent(std::initializer_list<Code> named) {
    for (const Code code : named)
        add(code);
}

Consent Consent::to(Hazard kind) {
    Consent consent;
    for (const CodeInfo& info : codes()) {
        if (info.traits.hazard == kind)
            consent.add(info.code);
    }
    return consent;
}

Consent Consent::to(const Findings& hazards) {
    Consent consent;
    for (const Finding& hazard : hazards)
        consent.add(hazard.code);
    return consent;
}

Consent Consent::toDrop(Parts parts) {
    Consent consent;
    for (const CodeInfo& info : codes()) {
        if (info.traits.parts & parts)
            consent.add(info.code);
    }
    return consent;
}

Consent& Consent::operator|=(const Consent& other) {
    codes_ |= other.codes_;
    return *this;
}

} // namespace featherlock
