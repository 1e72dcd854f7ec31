package org.arpent.audit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Makes a response from a key by getting a given number of mentions wrong, none of them twice. */
final class ErrorSimulator {
    /** A response, and how many mentions it spoils. That is less than was asked when the key leaves no room. */
    record Result(Partition response, int errors) {}

    private final List<List<Integer>> entities = new ArrayList<>();

    /** The entity of each mention, shuffled. Going through it picks entities in proportion to their size. */
    private final List<Integer> owners = new ArrayList<>();

    private final Random random;
    private int budget;

    private ErrorSimulator(Partition key, int budget, Random random) {
        this.budget = budget;
        this.random = random;
        for (List<Integer> entity : key.entities()) {
            List<Integer> mentions = new ArrayList<>(entity);
            Collections.shuffle(mentions, random);
            owners.addAll(Collections.nCopies(entity.size(), entities.size()));
            entities.add(mentions);
        }
        Collections.shuffle(owners, random);
    }

    static Result apply(Partition key, Answer answer, int errors, Random random) {
        ErrorSimulator damage = new ErrorSimulator(key, errors, random);
        switch (answer) {
            case SPLIT -> damage.split();
            case MERGE -> damage.merge();
            case MOVE -> damage.move();
            case DROP -> damage.drop();
            case ADD -> damage.add();
            case ALL_SINGLETONS ->
                damage.deal(IntStream.range(0, key.mentions()).boxed().toList());
            case ONE_ENTITY -> damage.deal(Collections.nCopies(key.mentions(), 0));
            case RANDOM -> damage.deal(damage.owners);
        }
        return new Result(new Partition(damage.entities), errors - damage.budget);
    }

    private void split() {
        for (int owner : owners) {
            int most = Math.min(budget, entities.get(owner).size() / 2);
            if (most > 0) {
                List<Integer> part = new ArrayList<>();
                for (int size = 1 + random.nextInt(most); part.size() < size; ) {
                    part.add(take(owner));
                }
                entities.add(part);
            }
        }
    }

    private void merge() {
        boolean[] grown = new boolean[entities.size()];
        for (int owner : owners) {
            int size = entities.get(owner).size();
            if (size == 0 || size > budget || grown[owner]) {
                continue;
            }
            int start = random.nextInt(owners.size());
            for (int i = 0; i < owners.size() && !entities.get(owner).isEmpty(); i++) {
                int target = owners.get((start + i) % owners.size());
                if (target != owner && entities.get(target).size() >= size) {
                    grown[target] = true;
                    while (!entities.get(owner).isEmpty()) {
                        entities.get(target).add(take(owner));
                    }
                }
            }
        }
    }

    private void move() {
        List<Runnable> arrivals = new ArrayList<>();
        for (int owner : owners.subList(0, entities.size() < 2 ? 0 : Math.min(budget, owners.size()))) {
            int mention = take(owner);
            int target = (owner + 1 + random.nextInt(entities.size() - 1)) % entities.size();
            arrivals.add(() -> entities.get(target).add(mention));
        }
        arrivals.forEach(Runnable::run);
    }

    private void drop() {
        owners.subList(0, Math.min(budget, owners.size())).forEach(this::take);
    }

    private void add() {
        // A key's mentions are numbered from 1, so negative numbers are new.
        for (; budget > 0; budget--) {
            entities.get(owners.get(random.nextInt(owners.size()))).add(-budget);
        }
    }

    /** Deals all mentions out anew, each to the entity that the list names. */
    private void deal(List<Integer> targets) {
        List<Integer> mentions = entities.stream().flatMap(List::stream).toList();
        entities.clear();
        mentions.forEach(mention -> entities.add(new ArrayList<>()));
        for (int i = 0; i < mentions.size(); i++) {
            entities.get(targets.get(i)).add(mentions.get(i));
        }
    }

    private int take(int entity) {
        budget--;
        return entities.get(entity).remove(entities.get(entity).size() - 1);
    }
}
