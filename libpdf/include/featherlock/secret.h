#pragma once

#include "featherlock/export.h"

#include <QString>

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace featherlock {

/// Bytes in guarded memory, wiped when they go.
class FEATHERLOCK_API Secret {
public:
    Secret() = default;
    /// `size` zero bytes.
    explicit Secret(std::size_t size);
    explicit Secret(std::string_view bytes);
    Secret(const Secret& other) : Secret(other.view()) {}
    Secret(Secret&& other) noexcept;
    Secret& operator=(Secret other) noexcept;
    ~Secret();

    std::uint8_t* data() { return data_; }
    const std::uint8_t* data() const { return data_; }
    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    std::string_view view() const { return {reinterpret_cast<const char*>(data_), size_}; }
    /// Takes the same time wherever the bytes differ.
    bool operator==(const Secret& other) const;

private:
    std::uint8_t* data_ = nullptr;
    std::size_t size_ = 0;
};

/// A password exactly as typed, held as UTF-8. Each handler normalises it in its own way.
class FEATHERLOCK_API Password {
public:
    Password() = default;
    explicit Password(QStringView text);

    /// The first line of a text file's bytes. Throws if they are not text.
    static Password fromFirstLine(std::string_view bytes);
    /// The first line of a file, or of standard input for "-".
    static Password fromFile(const QString& path);
    /// The same for a password that is about to be set. Throws `Cause::Usage` if the file is a PDF,
    /// whose first line anyone can guess.
    static Password newFromFile(const QString& path);

    bool empty() const { return utf8_.empty(); }
    /// A space at either end is part of the password, but easy to overlook.
    bool hasOuterSpace() const;
    const Secret& utf8() const { return utf8_; }
    /// Whether the two are the same password, composed or decomposed.
    bool operator==(const Password& other) const;

private:
    Secret utf8_;
};

/// Overwrites text that held a secret, unless another QString still shares it, and empties it.
FEATHERLOCK_API void wipe(QString& text);

} // namespace featherlock
