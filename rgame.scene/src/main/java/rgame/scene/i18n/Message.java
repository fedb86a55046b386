package rgame.scene.i18n;

import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;

/**
 * What one key says in one locale. A message that is not counted has the form OTHER alone.
 *
 * @param place the file and line that it came from
 */
record Message(String locale, String place, boolean counted, Map<PluralForm, Template> forms) {
    static final String COUNT = "count";

    static Message plain(String locale, String place, Template template) {
        return new Message(locale, place, false, Map.of(PluralForm.OTHER, template));
    }

    Template select(Values values, PluralRule rule) {
        Template form = null;
        Value count = counted ? values.require(COUNT) : null;
        if (count != null && count.isWhole()) {
            if (count.magnitude() == 0) form = forms.get(PluralForm.ZERO);
            if (form == null) form = forms.get(rule.select(count.magnitude()));
        }
        return form != null ? form : Objects.requireNonNull(forms.get(PluralForm.OTHER));
    }

    /** The names that it needs, over all its forms. */
    Set<String> variables() {
        var names = new TreeSet<String>();
        if (counted) names.add(COUNT);
        forms.values().forEach(form -> names.addAll(form.variables()));
        return names;
    }
}
