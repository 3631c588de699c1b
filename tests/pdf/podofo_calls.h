/// What the tests ask of PoDoFo, in the words of each version.
#pragma once

#include <featherlock/podofo.h>

#include <functional>

#if PODOFO_VERSION_MAJOR == 0

/// Gives it a page, and `data` as a stream under the page's /Extra.
inline void fill(PoDoFo::PdfDocument& document, const QByteArray& data) {
    PoDoFo::PdfObject* extra = document.GetObjects()->CreateObject();
    PoDoFo::PdfPage* page = document.CreatePage(PoDoFo::PdfRect(0, 0, 100, 100));
    page->GetObject()->GetDictionary().AddKey("Extra", extra->Reference());
    extra->GetStream()->Set(data.constData(), data.size(), PoDoFo::TVecFilters());
}

inline QByteArray streamIn(PoDoFo::PdfMemDocument& document) {
    const PoDoFo::PdfObject* extra = document.GetPage(0)->GetObject()->MustGetIndirectKey("Extra");
    const auto& stream = dynamic_cast<const PoDoFo::PdfMemStream&>(*extra->GetStream());
    return {stream.Get(), stream.GetLength()};
}

inline void setTitle(PoDoFo::PdfDocument& document, const char* title) {
    document.GetInfo()->SetTitle(title);
}

inline std::string titleOf(PoDoFo::PdfMemDocument& document) {
    return document.GetInfo()->GetTitle().GetStringUtf8();
}

inline int pagesIn(PoDoFo::PdfMemDocument& document) {
    return document.GetPageCount();
}

inline void streamInto(const std::shared_ptr<featherlock::EncryptingDevice>& device,
                       const std::function<void(PoDoFo::PdfDocument&)>& write) {
    PoDoFo::PdfStreamedDocument document(device.get());
    write(document);
    document.Close();
}

inline void loadOnDemand(PoDoFo::PdfMemDocument& document, const QString& path,
                         const featherlock::Credentials& credentials) {
    document.LoadFromDevice(new featherlock::DecryptingDevice(path, credentials));
}

/// Turns PoDoFo's log on or off while it lives, and counts its lines.
class PodofoLog final : PoDoFo::PdfError::LogMessageCallback {
public:
    explicit PodofoLog(bool on) : earlier_(PoDoFo::PdfError::SetLogMessageCallback(this)) {
        turn(on);
    }
    PodofoLog(const PodofoLog&) = delete;
    PodofoLog& operator=(const PodofoLog&) = delete;
    ~PodofoLog() override {
        turn(true);
        PoDoFo::PdfError::SetLogMessageCallback(earlier_);
    }

    static bool isTurned(bool on) {
        return PoDoFo::PdfError::LoggingEnabled() == on && PoDoFo::PdfError::DebugEnabled() == on;
    }

    int lines = 0;

private:
    static void turn(bool on) {
        PoDoFo::PdfError::EnableLogging(on);
        PoDoFo::PdfError::EnableDebug(on);
    }
    void LogMessage(PoDoFo::ELogSeverity /*severity*/, const char* /*prefix*/,
                    const char* /*format*/, va_list& /*values*/) override {
        ++lines;
    }
    void LogMessage(PoDoFo::ELogSeverity /*severity*/, const wchar_t* /*prefix*/,
                    const wchar_t* /*format*/, va_list& /*values*/) override {
        ++lines;
    }

    LogMessageCallback* earlier_;
};

#else

/// Gives it a page, and `data` as a stream under the page's /Extra.
inline void fill(PoDoFo::PdfDocument& document, const QByteArray& data) {
    PoDoFo::PdfObject& extra = document.GetObjects().CreateDictionaryObject();
    PoDoFo::PdfPage& page = document.GetPages().CreatePage(PoDoFo::Rect(0, 0, 100, 100));
    page.GetDictionary().AddKeyIndirect("Extra", extra);
    extra.GetOrCreateStream().SetData({data.constData(), std::size_t(data.size())}, true);
}

inline QByteArray streamIn(PoDoFo::PdfMemDocument& document) {
    PoDoFo::PdfObject& extra =
        document.GetPages().GetPageAt(0).GetDictionary().MustFindKey("Extra");
    return QByteArray::fromStdString(extra.MustGetStream().GetCopy());
}

inline void setTitle(PoDoFo::PdfDocument& document, const char* title) {
    document.GetMetadata().SetTitle(PoDoFo::PdfString(title));
}

inline std::string titleOf(PoDoFo::PdfMemDocument& document) {
    return std::string(document.GetMetadata().GetTitle()->GetString());
}

inline int pagesIn(PoDoFo::PdfMemDocument& document) {
    return int(document.GetPages().GetCount());
}

inline void streamInto(const std::shared_ptr<featherlock::EncryptingDevice>& device,
                       const std::function<void(PoDoFo::PdfDocument&)>& write) {
    PoDoFo::PdfStreamedDocument document(device);
    write(document);
}

inline void loadOnDemand(PoDoFo::PdfMemDocument& document, const QString& path,
                         const featherlock::Credentials& credentials) {
    document.Load(std::make_shared<featherlock::DecryptingDevice>(path, credentials));
}

/// Turns PoDoFo's log on or off while it lives, and counts its lines.
class PodofoLog {
public:
    explicit PodofoLog(bool on) {
        PoDoFo::PdfCommon::SetMaxLoggingSeverity(severity(on));
        PoDoFo::PdfCommon::SetLogMessageCallback([this](auto&&...) { ++lines; });
    }
    PodofoLog(const PodofoLog&) = delete;
    PodofoLog& operator=(const PodofoLog&) = delete;
    ~PodofoLog() {
        PoDoFo::PdfCommon::SetMaxLoggingSeverity(severity(true));
        PoDoFo::PdfCommon::SetLogMessageCallback({});
    }

    static bool isTurned(bool on) {
        return PoDoFo::PdfCommon::GetMaxLoggingSeverity() == severity(on);
    }

    int lines = 0;

private:
    static PoDoFo::PdfLogSeverity severity(bool on) {
        return on ? PoDoFo::PdfLogSeverity::Information : PoDoFo::PdfLogSeverity::None;
    }
};

#endif
