exports.total = (prices, discount = 0) => prices.reduce((sum, price) => sum + price - discount, 0);
