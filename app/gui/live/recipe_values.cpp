#include "app/gui/live/recipe_values.h"

#include "engine/vision/recipes/recipe_fields.h"
#include "widgets/text.h"

#include <QRegularExpression>

#include <charconv>
#include <cmath>

namespace arenascope {
namespace {

QStringList typedWords(const QString& text) {
    static const QRegularExpression kGaps(R"([\s,;\[\]()]+)");
    return text.split(kGaps, Qt::SkipEmptyParts);
}

} // namespace

QString typedForm(int value) {
    return QString::number(value);
}

QString typedForm(float value) {
    constexpr float kLeastShownDivisor = 100;
    constexpr float kMostShownDivisor = 65'536;
    const float divisor = value > 0 ? std::round(2 / value) / 2 : 0;
    if (divisor > kLeastShownDivisor && divisor <= kMostShownDivisor && 1 / divisor == value)
        return "1/" + typedForm(divisor);
    std::array<char, 32> digits{};
    const char* end = std::to_chars(digits.begin(), digits.end(), value).ptr;
    return QString::fromLatin1(digits.data(), end - digits.data());
}

QString typedForm(const std::array<float, 3>& channels) {
    if (std::ranges::count(channels, channels[0]) == 3)
        return typedForm(channels[0]);
    return typedForm(channels[0]) + ", " + typedForm(channels[1]) + ", " + typedForm(channels[2]);
}

QString typedForm(const std::array<Index, 2>& sides) {
    return QString("%1, %2").arg(sides[0]).arg(sides[1]);
}

QString typedForm(const InputSize& size) {
    return size ? QString("%1×%2").arg((*size)[0]).arg((*size)[1]) : QString();
}

QString typedForm(const std::vector<Column>& columns) {
    QStringList words;
    for (const Column column : columns)
        words << kRecipeWords<Column>[static_cast<std::size_t>(column)];
    return words.join(", ");
}

bool readTyped(const QString& text, int& value) {
    bool isNumber = false;
    const int number = text.toInt(&isNumber);
    if (isNumber)
        value = number;
    return isNumber;
}

bool readTyped(const QString& text, float& value) {
    bool hasTop = false;
    bool hasBottom = true;
    const float top =
        withDecimalPoint(text.section('/', 0, 0)).replace(QChar(u'−'), '-').toFloat(&hasTop);
    const float bottom =
        text.contains('/') ? withDecimalPoint(text.section('/', 1)).toFloat(&hasBottom) : 1;
    if (!hasTop || !hasBottom || bottom == 0 || !std::isfinite(top / bottom))
        return false;
    value = top / bottom;
    return true;
}

bool readTyped(const QString& text, std::array<float, 3>& channels) {
    const QStringList words = typedWords(text);
    if (words.size() != 1 && words.size() != 3)
        return false;
    std::array<float, 3> read{};
    for (int channel = 0; channel < 3; ++channel) {
        if (!readTyped(words[channel % words.size()], read[channel]))
            return false;
    }
    channels = read;
    return true;
}

bool readTyped(const QString& text, InputSize& size) {
    const QStringList words =
        typedWords(text.toLower().replace('x', ' ').replace(QChar(u'×'), ' '));
    if (words.empty()) {
        size.reset();
        return true;
    }
    int height = 0;
    int width = 0;
    if (words.size() != 2 || !readTyped(words[0], height) || !readTyped(words[1], width))
        return false;
    size = {height, width};
    return true;
}

bool readTyped(const QString& text, std::array<Index, 2>& sides) {
    InputSize read;
    if (!readTyped(text, read) || !read)
        return false;
    sides = *read;
    return true;
}

bool readTyped(const QString& text, std::vector<Column>& columns) {
    const auto& known = kRecipeWords<Column>;
    std::vector<Column> read;
    for (const QString& word : typedWords(text.toLower())) {
        const auto* found =
            std::ranges::find_if(known, [&](const char* name) { return word == name; });
        if (found == known.end())
            return false;
        read.push_back(static_cast<Column>(found - known.begin()));
    }
    columns = std::move(read);
    return true;
}

} // namespace arenascope
