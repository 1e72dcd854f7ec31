package org.arpent.resolution.probability;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.arpent.resolution.name.NameIndex;

/**
 * Carries names along all of the model's links, and not only the chosen ones. A name bears itself, and
 *
 * <pre>P(mention bears name) = Σ P(mention links to antecedent) · P(antecedent bears name)</pre>
 *
 * <p>so a doubtful link lowers every mention that depends on it, and two routes to one name add up (compare Le and Titov
 * 2017). A proper name also flows back from its first mention, as in "When she landed, Nadia called". Each mention keeps its
 * likeliest few names, so time is linear.
 */
final class NameFlow {
    private static final int MOST_NAMES = 10;
    private static final float NEGLIGIBLE = 0.005f;

    /** How much of a name has reached a mention, by each of a {@link Link}'s two probabilities. */
    record Share(int name, float soft, float sharp) {}

    private final NameIndex names;
    private final List<List<Link>> links;
    private final float[] soft;
    private final float[] sharp;
    private final List<Integer> touched = new ArrayList<>();

    private NameFlow(NameIndex names, List<List<Link>> links) {
        this.names = names;
        this.links = links;
        soft = new float[names.size()];
        sharp = new float[names.size()];
    }

    /** The shares of each mention, the largest first. */
    static List<List<Share>> of(NameIndex names, List<List<Link>> links) {
        NameFlow flow = new NameFlow(names, links);
        List<List<Share>> shares = flow.backward();
        for (int mention = 0; mention < links.size(); mention++) {
            shares.set(mention, flow.forward(mention, shares));
        }
        return shares;
    }

    /** For each mention, the probability that the links from a later name's first mention lead through it. */
    private List<List<Share>> backward() {
        List<List<Share>> shares = new ArrayList<>(Collections.nCopies(links.size(), List.of()));
        for (int mention = links.size() - 1; mention >= 0; mention--) {
            shares.get(mention).forEach(share -> add(share, 1, 1));
            int own = names.of(mention);
            if (own >= 0
                    && names.get(own).isProper()
                    && names.get(own).mentions().get(0) == mention) {
                add(new Share(own, 1, 1), 1, 1);
            }
            List<Share> here = collect();
            shares.set(mention, here);
            for (Link link : here.isEmpty() ? List.<Link>of() : links.get(mention)) {
                shares.get(link.antecedent()).forEach(share -> add(share, 1, 1));
                here.forEach(share -> add(share, link.soft(), link.sharp()));
                shares.set(link.antecedent(), collect());
            }
        }
        return shares;
    }

    /** What the antecedents give a mention, joined to what it has of its own and from later mentions. */
    private List<Share> forward(int mention, List<List<Share>> shares) {
        for (Link link : links.get(mention)) {
            int antecedent = link.antecedent();
            if (antecedent < mention) {
                shares.get(antecedent).forEach(share -> add(share, link.soft(), link.sharp()));
            } else {
                addFromAhead(mention, link, shares);
            }
        }
        for (Share later : shares.get(mention)) {
            add(later, 1 - soft[later.name()], 1 - sharp[later.name()]);
        }
        int own = names.of(mention);
        if (own >= 0) {
            add(new Share(own, 1, 1), 1, 1);
            soft[own] = names.certainty(mention);
            sharp[own] = names.certainty(mention);
        }
        return collect();
    }

    /** A mention to come gives its own name, and those that its links bring from before the pronoun. */
    private void addFromAhead(int pronoun, Link link, List<List<Share>> shares) {
        int own = names.of(link.antecedent());
        if (own >= 0) {
            float certainty = names.certainty(link.antecedent());
            add(new Share(own, certainty, certainty), link.soft(), link.sharp());
        }
        for (Link onward : links.get(link.antecedent())) {
            if (onward.antecedent() < pronoun) {
                shares.get(onward.antecedent()).stream()
                        .filter(share -> share.name() != own)
                        .forEach(share -> add(share, link.soft() * onward.soft(), link.sharp() * onward.sharp()));
            }
        }
    }

    private void add(Share share, float softFactor, float sharpFactor) {
        float more = share.soft() * softFactor;
        if (soft[share.name()] == 0 && more > 0) {
            touched.add(share.name());
        }
        soft[share.name()] += more;
        sharp[share.name()] += more > 0 ? share.sharp() * sharpFactor : 0;
    }

    /** The sums since the last call. */
    private List<Share> collect() {
        List<Share> shares = new ArrayList<>(touched.size());
        for (int name : touched) {
            if (soft[name] >= NEGLIGIBLE) {
                shares.add(new Share(name, Math.min(1, soft[name]), Math.min(1, sharp[name])));
            }
            soft[name] = 0;
            sharp[name] = 0;
        }
        touched.clear();
        shares.sort(Comparator.comparingDouble(share -> -share.soft()));
        return shares.size() > MOST_NAMES ? List.copyOf(shares.subList(0, MOST_NAMES)) : shares;
    }
}
